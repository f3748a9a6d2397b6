import type { Conditions, Taken } from '../inventory/offers';
import { accept, type Outcome } from '../outcome';
import type { CommandContext } from '../state';
import { findMarket } from '../trading/markets';
import { estimateOrder, noEstimate, type Estimate, type Survey } from './estimate';
import { byLotAndPrice, markTaken, type PricedShare } from './planned-buy';
import { estimateSingleLot } from './single-lot';
import { stockTermsOf, type StockTerms } from './stock';

/** A few milliseconds' worth of asks and lots to look at. Orders wait for no more than that. */
const STEPS_A_COMMAND = 2000;

/** No member has this id, so a visitor meets no ask of their own. */
const VISITOR = 0;

/** Pieces that are wanted from one book. */
export interface Want extends Conditions {
  symbol: string;
  pieces: string;
  singleLot: boolean;
}

export interface EstimateBuys {
  memberId: number | null;
  /** Those of one book stand together. Each is priced without the pieces that those before it take. */
  wants: Want[];
  /** Each is priced as if it were the only one instead. */
  separately?: boolean;
  /** What the first want's book has given to wants of an earlier command. */
  taken?: Taken;
}

export interface BuyEstimate extends Omit<Estimate, 'fills'> {
  lots: PricedShare[];
  stock: StockTerms | null;
}

export interface Estimates {
  /** For the first wants. The caller asks again for the others. */
  estimates: BuyEstimate[];
  /** To be given to that next command. */
  taken?: Taken;
}

/** Asks matching what it would fill. It changes nothing, and is a command so that it reads the writer's own books. */
export function estimateBuys({ state, changes }: CommandContext, input: EstimateBuys): Outcome<Estimates> {
  const { wants } = input;
  const memberId = input.memberId ?? VISITOR;
  const estimates: BuyEstimate[] = [];
  let taken = input.taken && new Map(input.taken);
  let steps = 0;
  for (const want of wants) {
    const market = findMarket(state, want.symbol);
    if (!market.ok) return market;
    const survey: Survey = { warehouse: state.warehouse, market: market.value, memberId, taken, steps: 1 };
    const { buy, cost, fee, worstPrice, maxCost, lotId, limitedBy, fills } = estimateWant(survey, want);
    const [lots, stock] = [byLotAndPrice(fills), stockTermsOf(survey)];
    estimates.push({ buy, cost, fee, worstPrice, maxCost, lotId, limitedBy, lots, stock });

    // The last want's book may have more wants in the next command.
    const isBookDone = (wants[estimates.length] ?? want).symbol !== want.symbol;
    taken = isBookDone || input.separately ? undefined : (taken ?? new Map());
    if (taken) markTaken(taken, fills);
    steps += survey.steps;
    if (steps >= STEPS_A_COMMAND) break;
  }
  changes.plannedFills += steps;
  return accept({ estimates, taken });
}

function estimateWant(survey: Survey, { pieces, singleLot, lotId, minWeek }: Want): Estimate {
  const needed = BigInt(pieces);
  if (needed === 0n) return noEstimate(null, lotId);
  if (survey.market.rules.halted) return noEstimate('HALTED', lotId);
  const conditions = lotId === null && minWeek === null ? null : { lotId, minWeek };
  return (singleLot ? estimateSingleLot : estimateOrder)(survey, needed, conditions);
}
