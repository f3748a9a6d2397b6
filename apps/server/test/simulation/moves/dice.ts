import type { CommandInput, CommandType } from '../../../src/core/commands';
import { seededChoices } from '../../support/core';
import type { Books } from '../model/books';

export const MEMBERS = [1, 2, 3, 4, 5];
export const COINS = ['ETH', 'USDT'];
export const MONEY = ['CNY', ...COINS];
export const PARTS = ['NE555-A', 'NE555-B'];
export const BINS = ['A-1', 'A-2'];

/** How often each command is tried, and how its input is made. There is none when it has nothing to act on. */
export type Moves = {
  [Type in CommandType]?: [
    weight: number,
    make: (dice: Dice, books: Books) => CommandInput<Type> | undefined,
  ];
};

export type Dice = ReturnType<typeof diceOf>;

export function diceOf(seed: number) {
  // Spreads neighbouring seeds apart, and keeps the generator off zero.
  const { below, pick } = seededChoices(Math.imul(seed, 0x9e_37_79_b1) || 1);
  const between = (lowest: number, highest: number) => lowest + below(highest - lowest + 1);
  let lastName = 0;
  return {
    between,
    pick,
    chance: (percent: number) => below(100) < percent,
    any: <Item>(items: Item[]) => (items.length > 0 ? pick(items) : undefined),
    member: () => pick(MEMBERS),
    /** Now and then a member names what belongs to somebody else. */
    mostly: (member: number) => (below(10) > 0 ? member : pick(MEMBERS)),
    cents: (lowest: number, highest: number) => (between(lowest, highest) / 100).toFixed(2),
    name: (prefix: string) => `${prefix}-${(lastName += 1)}`,
  };
}

/** One member's account is always new, so what they take out is reviewed. */
export const applicant = (memberId: number, { now }: Books) => ({
  memberId,
  createdTime: memberId === 1 ? now : 0,
});
