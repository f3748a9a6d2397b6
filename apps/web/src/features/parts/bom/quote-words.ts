import { describeParameters } from '@partbook/contracts';
import { exact, plain } from '@/shared/format/exact';
import { cellText, type DraftLine } from '../drafts/draft';
import { useText } from './texts';
import type { Basket, Priceable, Row } from './use-quote';

type Conditions = Pick<Priceable, 'minDateCode' | 'singleLot'>;

interface QuoteWords {
  /** "2440 or later · One lot", or nothing. */
  conditions: (conditions: Conditions) => string;
  rowConditions: (row: Row) => string;
  /** Boards, spares and conditions. */
  terms: (quote: Priceable) => string;
  vat: (basket: Basket) => string;
  /** What a total leaves out. */
  gaps: (basket: Basket) => string;
}

export function joinFacts(facts: (string | false | null | undefined)[]): string {
  return facts.filter(Boolean).join(' · ');
}

export function designatorsOf(lines: DraftLine[]): string | undefined {
  return cellText(lines.flatMap(({ designators }) => designators ?? []).join(', '));
}

/** What a line goes by in the buyer's own words: its MPN, or else its value, or whatever it has. */
export function titleOf(line: DraftLine, asked: Row['asked'] = null): string | undefined {
  const { mpn, value, symbolName, distributorCode, description, note, designators } = line;
  const size = asked?.size && !value?.includes(asked.size) && asked.size;
  const byValue = value ? joinFacts([value, size]) : asked && describeParameters(asked);
  return mpn || byValue || symbolName || distributorCode || description || note || designators || undefined;
}

/** A row's part, or its line's title if no part matches it. */
export function nameOf({ part, asked, lines: [first] }: Row): string | undefined {
  return part?.mpn ?? (first && titleOf(first, asked));
}

/** Words that the quote, its checkout and its paper share. */
export function useQuoteWords(): QuoteWords {
  const t = useText();
  const conditions = ({ minDateCode, singleLot }: Conditions): string =>
    joinFacts([minDateCode && t('orLater', { code: minDateCode }), singleLot && t('oneLot')]);
  return {
    conditions,
    rowConditions(row) {
      const lotId = row.lines.find((line) => line.lotId)?.lotId;
      return joinFacts([conditions(row), lotId && t('onlyLot', { lotId })]);
    },
    terms: (quote) =>
      joinFacts([
        quote.kind === 'BOM' && t('boardCount', { count: quote.boards }),
        quote.sparePercent > 0 && t('spareShare', { percent: quote.sparePercent }),
        conditions(quote),
      ]),
    vat: ({ pricesIncludeVat, vatRate }) =>
      t(pricesIncludeVat ? 'vatInside' : 'vatOnTop', { percent: plain(exact(vatRate) * 100n) }),
    gaps: ({ leftOut, short }) =>
      joinFacts([t('leftOut', { count: leftOut.length }), short > 0 && t('shortLines', { count: short })]),
  };
}
