import {
  formatUnits,
  nameOfLine,
  parseUnits,
  referenceNumber,
  type Language,
  type StatementLine,
  type StatementTrade,
} from '@partbook/contracts';
import type { CsvColumn } from '../../../platform/csv';
import type { Queries } from '../../../platform/database/database';
import { scanInChunks } from '../../../platform/database/scan';
import type { Services } from '../../services';
import type { Month } from '../../shared/months';
import { timeColumn, writeCsv } from '../../site/exports/export-csv';
import { partColumns, type Reader } from '../records/reports';
import { presentLines } from './lines';
import { MemberLedger, type Posting } from './member-ledger';
import { readMonth } from './read-month';
import type { StatementQuery } from './statements';

const WORDS = {
  file: { zh: '对账单', en: 'statement' },
  opening: { zh: '期初余额', en: 'Opening balance' },
  closing: { zh: '期末余额', en: 'Closing balance' },
};

/** A line, one lot of a trade's line, or the opening or closing balance. */
interface Row {
  time: number;
  name: string;
  /** What was traded, or else the statement's own asset. */
  asset: string;
  balance: string;
  line?: StatementLine;
  amount?: string;
  quantity?: string;
  lot?: StatementTrade['lots'][number];
}

interface Subject extends Reader {
  unit: string;
  month: Month;
}

export async function exportStatement(
  services: Services,
  reader: Reader,
  query: StatementQuery,
): Promise<File> {
  const { language } = reader;
  const { unit } = services.views.asset(query.unit ?? services.views.currency);
  const month = await readMonth(services, query.month);
  const columns: CsvColumn<Row>[] = [
    timeColumn(month.timezone),
    { title: { zh: '类型', en: 'Type' }, value: (row) => row.name },
    { title: { zh: '资产', en: 'Asset' }, value: (row) => row.asset },
    ...(await partColumns<Row>(services, (row) => row.asset)),
    { title: { zh: '批次', en: 'Lot' }, value: (row) => row.lot?.lotId ?? null, isFigure: true },
    { title: { zh: '批号', en: 'Date code' }, value: (row) => row.lot?.dateCode ?? null },
    { title: { zh: '数量', en: 'Quantity' }, value: (row) => row.quantity ?? null, isFigure: true },
    { title: { zh: '单价', en: 'Unit price' }, value: priceOf, isFigure: true },
    { title: { zh: `收入 (${unit})`, en: `In (${unit})` }, value: incomingOf, isFigure: true },
    { title: { zh: `支出 (${unit})`, en: `Out (${unit})` }, value: outgoingOf, isFigure: true },
    { title: { zh: `余额 (${unit})`, en: `Balance (${unit})` }, value: (row) => row.balance, isFigure: true },
    {
      title: { zh: '关联单号', en: 'Reference' },
      value: ({ line }) => (line ? referenceNumber(line) : null),
    },
    {
      title: { zh: '委托号', en: 'Order' },
      value: (row) => row.line?.trade?.orderId ?? null,
      isFigure: true,
    },
    { title: { zh: '流水号', en: 'Record' }, value: (row) => row.line?.id ?? null, isFigure: true },
  ];
  const chunks = (queries: Queries): AsyncGenerator<Row[]> =>
    scanRows(services, queries, { ...reader, unit, month });
  const csv = await writeCsv(services, { columns, chunks }, language);
  return csv.toFile(`${WORDS.file[language]}-${unit}-${month.name}.csv`);
}

function priceOf({ line, quantity }: Row): string | null {
  return quantity === undefined ? null : (line?.trade?.price ?? null);
}

function incomingOf({ amount }: Row): string | null {
  return amount === undefined || amount.startsWith('-') ? null : amount;
}

function outgoingOf({ amount }: Row): string | null {
  return amount?.startsWith('-') ? amount.slice(1) : null;
}

async function* scanRows(services: Services, queries: Queries, subject: Subject): AsyncGenerator<Row[]> {
  const { memberId, language, unit, month } = subject;
  const { scale } = services.views.asset(unit);
  const ledger = new MemberLedger(services.database, memberId, queries);
  const range = await ledger.idsOf(month);
  let balance = await ledger.balanceBefore(unit, range.gte);
  const balanceRow = (name: string, time: number): Row[] => [
    { time, name, asset: unit, balance: formatUnits(balance, scale) },
  ];

  yield balanceRow(WORDS.opening[language], month.from);
  let lastTime = month.from;
  const chunks = scanInChunks<Posting>((take, last) =>
    ledger.read(unit, { ...range, gte: last ? last.id + 1 : range.gte }, { skip: 0, take }),
  );
  for await (const postings of chunks) {
    const lines = await presentLines(services, queries, { memberId, unit, balance }, postings);
    balance = postings.reduce((sum, { amount }) => sum + amount, balance);
    lastTime = postings.at(-1)?.time ?? lastTime;
    yield lines.flatMap((line) => rowsOf(line, unit, scale, language));
  }
  // A month that has not ended closes with its last line, so its file changes only when its lines do.
  const end = services.clock.now() < month.to ? lastTime : month.to - 1;
  yield balanceRow(WORDS.closing[language], end);
}

/** A trade has a row for each of its lots. Its pieces all cost the same, so the shares are exact. */
function rowsOf(line: StatementLine, unit: string, scale: number, language: Language): Row[] {
  const { time, kind, amount, balance, trade } = line;
  const asset = trade?.symbol.split('/')[0] ?? unit;
  const row: Row = { time, name: nameOfLine(line)[language], asset, amount, balance, line };
  if (!trade || kind !== 'TRADE') return [row];
  if (trade.lots.length === 0) return [{ ...row, quantity: trade.amount }];

  const total = signedUnits(amount, scale);
  let running = signedUnits(balance, scale) - total;
  return trade.lots.map((lot) => {
    const share = (total * BigInt(lot.quantity)) / BigInt(trade.amount);
    running += share;
    const figures = { amount: formatUnits(share, scale), balance: formatUnits(running, scale) };
    return { ...row, ...figures, quantity: lot.quantity, lot };
  });
}

function signedUnits(figure: string, scale: number): bigint {
  const size: bigint = parseUnits(figure.replace('-', ''), scale) ?? 0n;
  return figure.startsWith('-') ? -size : size;
}
