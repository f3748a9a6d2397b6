import type { Command, CommandType } from '../../../src/core/commands';
import type { Books } from '../model/books';
import { approvalMoves, withActor } from './approvals';
import { claimMoves } from './claims';
import { correctionMoves } from './corrections';
import { MEMBERS, MONEY, type Dice } from './dice';
import { fundingMoves } from './funding';
import { purchaseMoves } from './purchases';
import { sellingMoves } from './selling';
import { ASSETS, MARKETS, tradingMoves } from './trading';
import { warehouseMoves } from './warehouse';

const WEIGHTED = Object.entries({
  ...tradingMoves,
  ...approvalMoves,
  ...fundingMoves,
  ...claimMoves,
  ...correctionMoves,
  ...purchaseMoves,
  ...sellingMoves,
  ...warehouseMoves,
}).flatMap(([type, [weight, make]]) => Array.from({ length: weight }, () => ({ type, make })));

const FAVOURED_PERCENT = 20;

/** Members start with little, so that funds run out and reversals leave debts. */
export const OPENING: Command[] = [
  ...ASSETS.map((input) => ({ type: 'saveAsset', input }) as const),
  ...MARKETS.map((input) => ({ type: 'createMarket', input }) as const),
  ...MEMBERS.flatMap((memberId): Command[] => [
    { type: 'changeAccountStatus', input: { memberId, verified: true } },
    ...MONEY.map((unit) => ({ type: 'grantFunds', input: { memberId, unit, amount: '100' } }) as const),
  ]),
];

/** A command that makes sense now. By the time that it is applied, others in its batch may have spoiled it. */
export function nextCommand(dice: Dice, books: Books, favoured: CommandType[] = []): Command {
  const wanted = favoured.length > 0 && dice.chance(FAVOURED_PERCENT) ? dice.pick(favoured) : null;
  const { type, make } = WEIGHTED.find((move) => move.type === wanted) ?? dice.pick(WEIGHTED);
  const input = make(dice, books);
  return input ? withActor(dice, { type, input } as Command) : nextCommand(dice, books);
}
