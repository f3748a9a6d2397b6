import {
  dateCodeWeek,
  formatUnits,
  parseUnits,
  vatOf,
  type Language,
  type PartMatch,
  type Quote,
  type QuoteContents,
  type QuoteLine,
  type SavedLine,
  type Translated,
} from '@partbook/contracts';
import { CsvWriter, type CsvColumn } from '../../../platform/csv';
import { forEachInSlices } from '../../../platform/time-slices';
import type { Services } from '../../services';
import { SITE_SETTINGS } from '../../site/settings/settings';
import type { Caller } from './caller';
import { quoteBom } from './quote';
import { EXPORT_LABELS } from './reading/export-labels';

/** A line of the quote, with the lines of the BOM that it adds up. One that is not fitted is not quoted. */
interface Row {
  demands: SavedLine[];
  quoted: QuoteLine | null;
  /** The same, if it is ticked. */
  counted: QuoteLine | null;
  minDateCode: string | null;
  singleLot: boolean;
}

const MATCHES: Record<PartMatch, Translated> = {
  EXACT: { zh: '已匹配', en: 'Matched' },
  SUGGESTED: { zh: '待确认', en: 'To confirm' },
  AMBIGUOUS: { zh: '待选品牌', en: 'Choose a maker' },
  NONE: { zh: '未匹配', en: 'No match' },
};

/** Every line, priced or not, and then the totals of the ticked ones. It reads back as the same quote. */
export async function exportQuote(
  services: Services,
  contents: QuoteContents,
  caller: Caller,
): Promise<File> {
  const { language } = caller;
  const fitted = contents.lines.filter((line) => line.fitted);
  const quote = await quoteBom(services, { ...contents, lines: fitted }, caller);
  const csv = new CsvWriter(columnsOf(quote, language, services.views.currency), language);

  const counted: QuoteLine[] = [];
  await forEachInSlices(quote.lines, (line) => {
    const demands = line.sources.flatMap((position) => fitted[position] ?? []);
    const isChosen = demands.some(({ chosen }) => chosen !== false);
    if (isChosen && line.buy !== '0') counted.push(line);
    const { minDateCode, singleLot } = line;
    csv.add({ demands, quoted: line, counted: isChosen ? line : null, minDateCode, singleLot });
  });
  await forEachInSlices(contents.lines, (line) => {
    if (line.fitted) return;
    const { minDateCode = contents.minDateCode ?? null, singleLot = contents.singleLot ?? false } = line;
    csv.add({ demands: [line], quoted: null, counted: null, minDateCode, singleLot });
  });

  const { timezone: timeZone } = await services.settings.read(SITE_SETTINGS);
  // Swedish is the locale that writes YYYY-MM-DD HH:mm.
  const times = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  const time = times.format(quote.time);
  for (const [label, value] of totalsOf(services, quote, counted)) csv.addFact(label[language], value, true);
  csv.addFact(EXPORT_LABELS.name[language], contents.name);
  csv.addFact(EXPORT_LABELS.boards[language], String(contents.boards), true);
  csv.addFact(EXPORT_LABELS.sparePercent[language], String(contents.sparePercent), true);
  if (contents.minDateCode) csv.addFact(EXPORT_LABELS.minDateCode[language], contents.minDateCode);
  if (contents.singleLot) csv.addFact(EXPORT_LABELS.singleLot[language], EXPORT_LABELS.yes[language]);
  csv.addFact({ zh: '报价时间：', en: 'Date:' }[language], `${time} (${timeZone})`);

  const [day] = time.split(' ');
  const name = contents.name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '');
  const parts = [language === 'zh' ? 'BOM报价' : 'bom-quote', name, day];
  return csv.toFile(`${parts.filter(Boolean).join('-')}.csv`);
}

function totalsOf({ views }: Services, quote: Quote, lines: QuoteLine[]): [Translated, string][] {
  const { currency } = views;
  // An exchange that lists no part may have no such currency.
  const scale = lines.length > 0 ? views.asset(currency).scale : 2;
  const sum = (figure: 'cost' | 'fee'): bigint =>
    lines.reduce((total, line) => total + (parseUnits(line[figure], scale) ?? 0n), 0n);
  const [goods, fees] = [sum('cost'), sum('fee')];
  const vat = quote.pricesIncludeVat
    ? { zh: `其中增值税 (${currency})：`, en: `Of which VAT (${currency}):` }
    : { zh: `未含的增值税 (${currency})：`, en: `VAT, not included (${currency}):` };
  return [
    [{ zh: `货款 (${currency})：`, en: `Goods (${currency}):` }, formatUnits(goods, scale)],
    [{ zh: `手续费 (${currency})：`, en: `Fees (${currency}):` }, formatUnits(fees, scale)],
    [{ zh: `合计 (${currency})：`, en: `Total (${currency}):` }, formatUnits(goods + fees, scale)],
    [vat, formatUnits(vatOf(goods + fees, scale, quote), scale)],
  ];
}

function joined({ demands }: Row, field: 'mpn' | 'designators' | 'distributorCode' | 'manufacturer'): string {
  return [...new Set(demands.flatMap((demand) => demand[field] || []))].join(', ');
}

function alternatesOf({ demands: [first] }: Row): string {
  return (first?.alternates ?? []).flatMap(({ mpn }) => mpn || []).join('; ');
}

function statusOf({ quoted, counted }: Row): Translated {
  if (!quoted) return EXPORT_LABELS.notFitted;
  return counted ? MATCHES[counted.match] : EXPORT_LABELS.unchosen;
}

/** Of the pieces that the line would buy, oldest first. */
function dateCodesOf({ counted }: Row): string[] {
  const dateCodes = new Set(counted?.lots.map(({ dateCode }) => dateCode));
  return [...dateCodes].sort((left, right) => dateCodeWeek(left) - dateCodeWeek(right));
}

function columnsOf(quote: Quote, language: Language, currency: string): CsvColumn<Row>[] {
  const vat = quote.pricesIncludeVat ? { zh: '含税', en: 'with VAT' } : { zh: '不含税', en: 'without VAT' };
  type Value = CsvColumn<Row>['value'];
  const text = (zh: string, en: string, value: Value): CsvColumn<Row> => ({ title: { zh, en }, value });
  const figure = (zh: string, en: string, value: Value): CsvColumn<Row> => ({
    ...text(zh, en, value),
    isFigure: true,
  });
  const priced =
    (name: 'worstPrice' | 'cost' | 'fee'): Value =>
    ({ counted }) =>
      counted?.worstPrice ? counted[name] : null;

  return [
    text('型号', 'MPN', (row) => row.quoted?.mpn ?? joined(row, 'mpn')),
    text('品牌', 'Manufacturer', (row) => row.quoted?.part?.brand ?? joined(row, 'manufacturer')),
    text('供应商编号', 'Distributor code', (row) => joined(row, 'distributorCode')),
    text('位号', 'Designators', (row) => joined(row, 'designators')),
    text('描述', 'Description', ({ demands: [first] }) => first?.description || first?.note || null),
    figure('数量', 'Quantity', ({ quoted }) => quoted?.needed ?? null),
    { title: EXPORT_LABELS.status, value: (row) => statusOf(row)[language] },
    text(
      '等级',
      'Grade',
      ({ counted }) => counted?.options.find(({ symbol }) => symbol === counted.symbol)?.grade ?? null,
    ),
    text('最早批号', 'Oldest date code', (row) => dateCodesOf(row)[0] ?? null),
    figure('可购', 'Buy', ({ counted }) => counted?.buy ?? null),
    figure('缺口', 'Shortfall', ({ counted }) => counted?.shortfall ?? null),
    figure(`最高单价 (${currency})`, `Worst price (${currency})`, priced('worstPrice')),
    figure(`金额 (${currency}，${vat.zh})`, `Cost (${currency}, ${vat.en})`, priced('cost')),
    figure(`手续费 (${currency})`, `Fee (${currency})`, priced('fee')),
    // Programs may read the columns above by their position, so new ones go at the end.
    text('批号', 'Date codes', (row) => dateCodesOf(row).join(' / ')),
    figure('单板用量', 'Quantity per board', ({ demands }) =>
      String(demands.reduce((sum, { quantity }) => sum + quantity, 0)),
    ),
    {
      title: EXPORT_LABELS.askedGrade,
      value: ({ demands }) => demands.find(({ grade }) => grade)?.grade ?? null,
    },
    { title: EXPORT_LABELS.lineDateCode, value: ({ minDateCode }) => minDateCode },
    {
      title: EXPORT_LABELS.lineSingleLot,
      value: ({ singleLot }) => (singleLot ? EXPORT_LABELS.yes[language] : null),
    },
    text('参数值', 'Value', ({ demands: [first] }) => first?.value ?? null),
    text('封装', 'Package', ({ demands: [first] }) => first?.package ?? null),
    text('替代料', 'Alternates', alternatesOf),
  ];
}
