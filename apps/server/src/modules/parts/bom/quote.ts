import {
  formatUnits,
  formatUnitsOrNull,
  parseUnits,
  RATE_SCALE,
  vatOf,
  type GradeOption,
  type Quote,
  type QuoteLine,
  type QuoteRequest,
} from '@partbook/contracts';
import { greater } from '../../../core/money';
import type { BuyEstimate, Want } from '../../../core/purchases/estimate-buys';
import { mapInSlices } from '../../../platform/time-slices';
import type { Views } from '../../../views/views';
import type { Services } from '../../services';
import { lookUp } from '../catalogue/look-up';
import { orderBooksOf, presentPartName, type OpenBook } from '../catalogue/present';
import { PART_SETTINGS } from '../catalogue/settings';
import { withBulkLock } from '../part-lists/bulk-work';
import { WAREHOUSE_SETTINGS } from '../warehouse/settings';
import { rankGrades, type PricedGrade, type RankedGrades } from './choose-grade';
import { estimateWants } from './estimates';
import { mergeLines, type Need } from './merge-lines';

interface WantedBook extends OpenBook {
  want: Want;
}

interface WantedNeed {
  need: Need;
  books: WantedBook[];
}

interface PricedNeed extends RankedGrades {
  need: Need;
  chosen: PricedGrade | undefined;
}

export function quoteBom(services: Services, request: QuoteRequest, memberId: number | null): Promise<Quote> {
  return withBulkLock(request.lines.length, () => priceLines(services, request, memberId));
}

async function priceLines(
  services: Services,
  request: QuoteRequest,
  memberId: number | null,
): Promise<Quote> {
  const { catalogue, views, settings, clock } = services;
  const needs = await mergeLines(await lookUp(catalogue, request.lines, { similar: true }), request);
  const wanted = await mapInSlices(needs, (need) => ({ need, books: booksFor(views, need) }));
  const wants = wanted.flatMap(({ books }) => books.map(({ want }) => want));
  const estimates = await estimateWants(services, memberId, wants);
  const { pricesIncludeVat, vatRate, makerFee, takerFee } = await settings.read(PART_SETTINGS);
  const { deliveryFee } = await settings.read(WAREHOUSE_SETTINGS);

  const priced = await mapInSlices(wanted, (line) => priceNeed(line, estimates, request));
  const bought = priced.flatMap(({ chosen }) => (chosen && chosen.estimate.buy > 0n ? [chosen] : []));
  const scale = bought[0]?.market.rules.quoteScale ?? 0;
  const sum = (figure: 'cost' | 'fee' | 'maxCost'): bigint =>
    bought.reduce((total, { estimate }) => total + estimate[figure], 0n);
  const total = sum('cost') + sum('fee');
  return {
    lines: await mapInSlices(priced, (line) => presentLine(views, line)),
    goods: formatUnits(sum('cost'), scale),
    fees: formatUnits(sum('fee'), scale),
    total: formatUnits(total, scale),
    maxCost: formatUnits(sum('maxCost'), scale),
    linesLeftOut: needs.filter(({ pieces }) => pieces > 0n).length - bought.length,
    pricesIncludeVat,
    vatRate,
    vat: formatUnits(vatOf(total, scale, { pricesIncludeVat, vatRate }), scale),
    deliveryFee,
    newBookBidFeeRate: higherRate(makerFee, takerFee),
    time: clock.now(),
  };
}

function higherRate(left: string, right: string): string {
  return (parseUnits(left, RATE_SCALE) ?? 0n) > (parseUnits(right, RATE_SCALE) ?? 0n) ? left : right;
}

function booksFor(views: Views, { found, pieces, minWeek, lotId, singleLot }: Need): WantedBook[] {
  if (!found.part) return [];
  return orderBooksOf(views, found.part).map(({ listing, market }) => {
    const want = { symbol: listing.symbol, pieces: String(pieces), minWeek, lotId, singleLot };
    return { listing, market, want };
  });
}

function priceNeed(
  { need, books }: WantedNeed,
  estimates: Map<Want, BuyEstimate>,
  { preferCheaper = false }: QuoteRequest,
): PricedNeed {
  const priced = books.flatMap(({ listing, market, want }) => {
    const estimate = estimates.get(want);
    return estimate
      ? [{ listing, market, estimate, shortfall: greater(need.pieces - estimate.buy, 0n) }]
      : [];
  });
  const { grades, isChoice } = rankGrades(priced, need.pieces, preferCheaper);
  const chosen = grades.find(({ listing }) => listing.grade === need.grade) ?? grades[0];
  return { need, grades, isChoice, chosen };
}

function presentLine(views: Views, { need, grades, isChoice, chosen }: PricedNeed): QuoteLine {
  const { match, part, candidates } = need.found;
  const needed = String(need.pieces);
  const suggested = match === 'SUGGESTED' && candidates[0] ? orderBooksOf(views, candidates[0]) : [];
  const options = grades.map(presentOption);
  const option = options.find(({ symbol }) => symbol === chosen?.listing.symbol);
  return {
    mpn: part?.mpn ?? need.first.mpn ?? null,
    match,
    symbol: option?.symbol ?? suggested.at(-1)?.listing.symbol ?? null,
    needed,
    buy: option?.buy ?? '0',
    shortfall: option?.shortfall ?? needed,
    cost: option?.cost ?? '0',
    fee: option?.fee ?? '0',
    worstPrice: option?.worstPrice ?? null,
    maxCost: option?.maxCost ?? '0',
    lots: option?.lots ?? [],
    lotId: option?.lotId ?? null,
    minDateCode: need.minDateCode,
    singleLot: need.singleLot,
    isChoice,
    sources: need.sources,
    part: part && presentPartName(part),
    candidates: candidates.map(presentPartName),
    options,
  };
}

function presentOption({ listing, market, estimate, shortfall }: PricedGrade): GradeOption {
  const { quoteScale, amountStep, makerFee, takerFee } = market.rules;
  const { stock } = estimate;
  return {
    grade: listing.grade,
    unit: listing.unit,
    symbol: listing.symbol,
    amountStep: String(amountStep),
    buy: String(estimate.buy),
    shortfall: String(shortfall),
    cost: formatUnits(estimate.cost, quoteScale),
    fee: formatUnits(estimate.fee, quoteScale),
    worstPrice: formatUnitsOrNull(estimate.worstPrice, quoteScale),
    maxCost: formatUnits(estimate.maxCost, quoteScale),
    lots: estimate.lots.map(({ lotId, dateCode, price, quantity }) => ({
      lotId: String(lotId),
      dateCode,
      price: formatUnits(price, quoteScale),
      quantity: String(quantity),
    })),
    lotId: estimate.lotId === null ? null : String(estimate.lotId),
    limitedBy: estimate.limitedBy,
    bidFeeRate: formatUnits(greater(makerFee, takerFee), RATE_SCALE),
    oldestDateCode: stock?.oldestDateCode ?? null,
    storageFeePerDay: formatUnits(stock?.storageFeePerDay ?? 0n, quoteScale),
    freeDays: stock?.freeDays ?? 0,
  };
}
