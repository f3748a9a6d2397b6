import {
  formatUnits,
  formatUnitsOrNull,
  LIMITS,
  parseUnits,
  RATE_SCALE,
  vatOf,
  type Candidate,
  type GradeOption,
  type PartMatch,
  type Quote,
  type QuoteLine,
  type QuoteRequest,
} from '@partbook/contracts';
import { greater } from '../../../core/money';
import { mapInSlices } from '../../../platform/time-slices';
import type { Views } from '../../../views/views';
import type { Services } from '../../services';
import { orderBooksOf } from '../catalogue/present';
import { PART_SETTINGS } from '../catalogue/settings';
import { withBulkLock } from '../part-lists/bulk-work';
import { WAREHOUSE_SETTINGS } from '../warehouse/settings';
import type { Caller } from './caller';
import { presentComparedPart, rankCandidates } from './candidates';
import type { PricedGrade } from './choose-grade';
import { estimateWants } from './estimates';
import { mergeLines, type Need } from './merge-lines';
import { booksFor, pricePart, type PricedPart } from './price-part';
import { matchLines } from './suggestions/match-lines';

interface PricedNeed extends PricedPart {
  need: Need;
  candidates: Candidate[];
}

export function quoteBom(services: Services, request: QuoteRequest, caller: Caller): Promise<Quote> {
  return withBulkLock(request.lines.length, () => priceLines(services, request, caller));
}

async function priceLines(services: Services, request: QuoteRequest, caller: Caller): Promise<Quote> {
  const { views, settings, clock } = services;
  const { preferCheaper } = request;
  const needs = await mergeLines(await matchLines(services, request, caller.memberId, 'unsettled'), request);
  const candidates = await rankCandidates(services, needs, {
    caller,
    preferCheaper,
    limit: LIMITS.lineCandidates,
  });
  const wanted = await mapInSlices(needs, (need) => ({
    need,
    books: need.part ? booksFor(views, need.part, need) : [],
  }));
  const wants = wanted.flatMap(({ books }) => books.map(({ want }) => want));
  const estimates = await estimateWants(services, caller.memberId, wants);
  const { pricesIncludeVat, vatRate, makerFee, takerFee } = await settings.read(PART_SETTINGS);
  const { deliveryFee, deliveryFeePerLot } = await settings.read(WAREHOUSE_SETTINGS);

  const priced = await mapInSlices(wanted, ({ need, books }, position) => ({
    ...pricePart(need, books, estimates, preferCheaper),
    need,
    candidates: candidates[position] ?? [],
  }));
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
    deliveryFeePerLot,
    newBookBidFeeRate: higherRate(makerFee, takerFee),
    time: clock.now(),
  };
}

function higherRate(left: string, right: string): string {
  return (parseUnits(left, RATE_SCALE) ?? 0n) > (parseUnits(right, RATE_SCALE) ?? 0n) ? left : right;
}

function matchOf({ part, first }: Need, best: Candidate | undefined): PartMatch {
  if (part) return 'EXACT';
  if (!best) return 'NONE';
  return first.found.match === 'AMBIGUOUS' && best.reason === 'NAMED' ? 'AMBIGUOUS' : 'SUGGESTED';
}

/** The book that a suggestion would be bought from, or bid in. */
function suggestedSymbol(views: Views, { leads }: Need, { id, offer }: Candidate): string | null {
  const part = leads.find((lead) => lead.part.id === Number(id))?.part;
  return offer?.symbol ?? (part && orderBooksOf(views, part).at(-1)?.listing.symbol) ?? null;
}

function presentLine(views: Views, { need, candidates, grades, isChoice, chosen }: PricedNeed): QuoteLine {
  const { part, first } = need;
  const [best] = candidates;
  const match = matchOf(need, best);
  const needed = String(need.pieces);
  const options = grades.map(presentOption);
  const option = options.find(({ symbol }) => symbol === chosen?.listing.symbol);
  return {
    mpn: (part ?? first.found.part)?.mpn ?? first.line.mpn ?? null,
    match,
    symbol: best && match === 'SUGGESTED' ? suggestedSymbol(views, need, best) : (option?.symbol ?? null),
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
    part: part && presentComparedPart(need, part),
    asked: need.asked,
    candidates,
    reason: best?.reason ?? null,
    choiceKeys: [...need.choiceKeys],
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
