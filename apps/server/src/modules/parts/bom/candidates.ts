import {
  compareParameters,
  formatUnits,
  isDoubt,
  isMismatch,
  LIMITS,
  type Candidate,
  type CandidateOffer,
  type ComparedPart,
  type Difference,
  type LikelyParts,
  type QuoteRequest,
  type SuggestionReason,
} from '@partbook/contracts';
import { chunksOf, mapInSlices } from '../../../platform/time-slices';
import type { Services } from '../../services';
import type { CataloguePart } from '../catalogue/part-index';
import { inLanguage, isInStock, presentPartName } from '../catalogue/present';
import { withBulkLock } from '../part-lists/bulk-work';
import type { Caller } from './caller';
import type { PricedGrade } from './choose-grade';
import { estimateWants } from './estimates';
import { mergeIntoOne, type Need } from './merge-lines';
import { booksFor, pricePart } from './price-part';
import type { Lead } from './suggestions/leads';
import { matchLines } from './suggestions/match-lines';

/** A common value may have dozens of leads, and only the best few of their estimates are kept. */
const NEEDS_AT_ONCE = 100;

/** Of parts that cover a line equally, one that the buyer or the designer chose comes before a cheaper one. */
const PRECEDENCE: Record<SuggestionReason, number> = {
  REMEMBERED: 0,
  NAMED: 1,
  ELSEWHERE: 1,
  ALTERNATE: 2,
  EQUIVALENT: 2,
  VALUE: 2,
  SIMILAR: 2,
};

interface PricedLead extends Lead {
  /** Undefined if none of it can be bought. */
  offer: PricedGrade | undefined;
  /** Compared in turn, and the lower comes first. */
  rank: bigint[];
}

interface Ranking {
  caller: Caller;
  preferCheaper: boolean | undefined;
  limit: number;
}

/** For the dialog in which a buyer changes a line's part. */
export function likelyParts(services: Services, request: QuoteRequest, caller: Caller): Promise<LikelyParts> {
  return withBulkLock(request.lines.length, async () => {
    const need = await mergeIntoOne(await matchLines(services, request, caller.memberId, 'all'), request);
    const ranking = { caller, preferCheaper: request.preferCheaper, limit: LIMITS.likelyParts };
    const [candidates = []] = await rankCandidates(services, [need], ranking);
    return { asked: need.asked, candidates };
  });
}

/** Each need's leads, priced as if each were accepted, and the best first. */
export async function rankCandidates(
  services: Services,
  needs: Need[],
  ranking: Ranking,
): Promise<Candidate[][]> {
  const candidates: Candidate[][] = [];
  for (const some of chunksOf(needs, NEEDS_AT_ONCE))
    candidates.push(...(await rankSome(services, some, ranking)));
  return candidates;
}

async function rankSome(
  services: Services,
  needs: Need[],
  { caller, preferCheaper, limit }: Ranking,
): Promise<Candidate[][]> {
  const { views } = services;
  const wanted = await mapInSlices(needs, (need) => ({
    need,
    leads: need.leads.map((lead) => ({
      lead,
      books: isInStock(views, lead.part) ? booksFor(views, lead.part, need) : [],
    })),
  }));
  const wants = await mapInSlices(wanted, ({ leads }) =>
    leads.flatMap(({ books }) => books.map(({ want }) => want)),
  );
  const estimates = await estimateWants(services, caller.memberId, wants.flat(), { separately: true });

  return mapInSlices(wanted, ({ need, leads }) => {
    const priced = leads.map(({ lead, books }) => {
      const { chosen } = pricePart(need, books, estimates, preferCheaper);
      const offer = chosen && chosen.estimate.buy > 0n ? chosen : undefined;
      return { ...lead, offer, rank: rankOf(lead, differencesOf(need, lead.part), offer) };
    });
    // The part that the line names stays, so that the buyer can keep it and bid for it.
    const best = priced.sort(byRank).filter(({ reason }, place) => place < limit || reason === 'NAMED');
    return best.map((lead) => presentCandidate(need, lead, caller));
  });
}

function differencesOf({ asked }: Need, { parameters }: CataloguePart): Difference[] {
  return asked && parameters ? compareParameters(asked, parameters) : [];
}

/** 0 for a part that is known to do, 1 for one that may, and 2 for one that is known to differ. */
function doubtOf({ reason, isGuess }: Lead, differences: Difference[]): number {
  if (reason === 'REMEMBERED') return 0;
  if (differences.some(isMismatch)) return 2;
  return isGuess || differences.some(isDoubt) ? 1 : 0;
}

function rankOf(lead: Lead, differences: Difference[], offer: PricedGrade | undefined): bigint[] {
  return [
    offer ? 0n : 1n,
    BigInt(doubtOf(lead, differences)),
    offer?.shortfall ?? 0n,
    BigInt(PRECEDENCE[lead.reason]),
    offer ? offer.estimate.cost + offer.estimate.fee : 0n,
  ];
}

function byRank(left: PricedLead, right: PricedLead): number {
  const differences = left.rank.map((figure, place) => figure - (right.rank[place] ?? 0n));
  return Math.sign(Number(differences.find((difference) => difference !== 0n) ?? 0n));
}

export function presentComparedPart(need: Need, part: CataloguePart): ComparedPart {
  return { ...presentPartName(part), parameters: part.parameters, differences: differencesOf(need, part) };
}

function presentCandidate(need: Need, { part, reason, offer }: PricedLead, { language }: Caller): Candidate {
  return {
    ...presentComparedPart(need, part),
    description: inLanguage(language, part.descriptionZh, part.descriptionEn),
    reason,
    offer: offer ? presentOffer(offer) : null,
  };
}

function presentOffer({ listing, market, estimate, shortfall }: PricedGrade): CandidateOffer {
  const { quoteScale } = market.rules;
  return {
    symbol: listing.symbol,
    buy: String(estimate.buy),
    shortfall: String(shortfall),
    cost: formatUnits(estimate.cost, quoteScale),
    fee: formatUnits(estimate.fee, quoteScale),
    worstPrice: formatUnits(estimate.worstPrice ?? 0n, quoteScale),
  };
}
