import {
  LIMITS,
  vatOf,
  type GradeOption,
  type Quote,
  type QuoteLine,
  type QuoteRequest,
} from '@partbook/contracts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api } from '@/shared/api/client';
import { useDebounced } from '@/shared/browser/use-debounced';
import { exact, plain } from '@/shared/format/exact';
import { useMember } from '@/shared/session/session';
import type { Draft, DraftLine } from '../drafts/draft';
import { heldChoices, sendHeldChoices } from './suggestions/remembered-choices';

const REFRESH_MS = 15_000;

/** A draft, or a quote that somebody else has shared. */
export type Priceable = Pick<
  Draft,
  'name' | 'kind' | 'boards' | 'sparePercent' | 'minDateCode' | 'singleLot' | 'lines' | 'version'
>;

/** A line of the quote, with the lines of the BOM that it adds up. */
export interface Row extends QuoteLine {
  lines: DraftLine[];
  option: GradeOption | undefined;
}

type Terms = Pick<
  Quote,
  'pricesIncludeVat' | 'vatRate' | 'deliveryFee' | 'deliveryFeePerLot' | 'newBookBidFeeRate' | 'time'
>;

export interface PricedDraft extends Terms {
  version: string;
  rows: Row[];
}

export function useQuote(draft: Priceable): UseQueryResult<PricedDraft> {
  const settled = useDebounced(draft, 120);
  return useQuery({
    queryKey: ['quoteBom', settled.version, useMember()?.id],
    queryFn: ({ signal }) => price(settled, signal),
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_MS,
    refetchOnMount: 'always',
    structuralSharing: false,
    gcTime: 0,
  });
}

/** Asks for some of a quote's lines, on its terms. */
export function requestOf(draft: Priceable, lines: DraftLine[]): QuoteRequest {
  const { boards, sparePercent, minDateCode, singleLot } = draft;
  return {
    lines: lines.map(
      ({ key: _key, warnings: _warnings, fitted: _fitted, chosen: _chosen, ...demand }) => demand,
    ),
    boards,
    sparePercent,
    minDateCode,
    singleLot,
    preferCheaper: true,
    choices: heldChoices(),
  };
}

async function price(draft: Priceable, signal: AbortSignal): Promise<PricedDraft> {
  const { version } = draft;
  const fitted = draft.lines.filter((line) => line.fitted);
  const request = requestOf(draft, fitted);
  sendHeldChoices();
  const { lines: quoted, ...terms } = await api.quoteBom(request, { signal });
  const rows = quoted.map((line) => ({
    ...line,
    lines: line.sources.flatMap((position) => fitted[position] ?? []),
    option: line.options.find(({ symbol }) => symbol === line.symbol),
  }));
  return { ...terms, version, rows };
}

/** The ticks are read from the present lines, since a row's own are as old as its price. */
export function isChosenIn(lines: DraftLine[]): (row: Row) => boolean {
  const unticked = new Set(lines.filter(({ chosen }) => chosen === false).map(({ key }) => key));
  return (row) => row.lines.some(({ key }) => !unticked.has(key));
}

export function hasConditions({ minDateCode, singleLot, lines }: Row): boolean {
  return minDateCode !== null || singleLot || lines.some(({ lotId }) => lotId);
}

/** The rows that the buyer has chosen, and what they come to. Its `deliveryFee` includes the fee for each lot. */
export interface Basket extends Terms {
  /** Matched, whether or not they are in stock. */
  wanted: Row[];
  priced: Row[];
  leftOut: Row[];
  short: number;
  goods: bigint;
  fees: bigint;
  /** Goods and fees, without delivery. */
  total: bigint;
  vat: bigint;
  maxCost: bigint;
}

export function basketOf({ rows, ...terms }: PricedDraft, lines: DraftLine[]): Basket {
  const isChosen = isChosenIn(lines);
  const needed = rows.filter((row) => row.needed !== '0');
  const wanted = needed.filter((row) => row.part && isChosen(row));
  const priced = new Set(wanted.filter(({ buy }) => buy !== '0'));
  const sum = (figure: 'cost' | 'fee' | 'maxCost'): bigint =>
    [...priced].reduce((total, row) => total + exact(row[figure]), 0n);
  const [goods, fees] = [sum('cost'), sum('fee')];
  const lots = new Set([...priced].flatMap((row) => row.lots.map(({ lotId }) => lotId))).size;
  return {
    ...terms,
    deliveryFee: plain(exact(terms.deliveryFee) + exact(terms.deliveryFeePerLot) * BigInt(lots)),
    wanted,
    priced: [...priced],
    leftOut: needed.filter((row) => !priced.has(row)),
    short: [...priced].filter(({ shortfall }) => shortfall !== '0').length,
    goods,
    fees,
    total: goods + fees,
    vat: vatOf(goods + fees, LIMITS.assetScale, terms),
    maxCost: sum('maxCost'),
  };
}
