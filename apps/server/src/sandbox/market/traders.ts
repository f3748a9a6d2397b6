import { formatUnits, type Direction, type NewOrder, type TimeInForce } from '@partbook/contracts';
import { findByAccount } from '../../modules/accounts/members/members';
import { createInspectedLot } from '../../modules/parts/warehouse/lots';
import type { Services } from '../../modules/services';
import { divideUp } from '../../core/money';
import { createSandboxMember } from '../members';
import type { Grid } from './grid';

/** A member cannot trade with itself, so moving a price takes two. */
export type Traders = Record<'maker' | 'taker', number>;

export interface Quote {
  direction: Direction;
  price: bigint;
  amount: bigint;
}

/** A top-up is this many times the need, so that there are few. */
const TOP_UP = 10n;

export async function findTraders(services: Services): Promise<Traders> {
  async function idOf(username: string): Promise<number> {
    const existing = await findByAccount(services, username);
    if (existing) return existing.id;
    const { id } = await createSandboxMember(services, {
      username,
      balances: {},
      verified: true,
      ageDays: 0,
    });
    // Its notices would crowd a test's own mail out of the inbox.
    await services.database.prisma.member.update({ where: { id }, data: { email: null } });
    return id;
  }
  return { maker: await idOf('sandbox-maker'), taker: await idOf('sandbox-taker') };
}

export function orderOf(grid: Grid, { direction, price, amount }: Quote, timeInForce: TimeInForce): NewOrder {
  const figures = { price: grid.formatPrice(price), amount: grid.formatAmount(amount) };
  return { symbol: grid.rules.symbol, direction, type: 'LIMIT_PRICE', timeInForce, ...figures };
}

/** Gives a trader what these orders need, from nowhere. A part comes as a lot that is stored free. */
export async function fund(
  services: Services,
  { rules }: Grid,
  memberId: number,
  quotes: Quote[],
): Promise<void> {
  const needs = { BUY: 0n, SELL: 0n };
  for (const { direction, price, amount } of quotes) {
    // Twice the turnover covers any fee.
    needs[direction] +=
      direction === 'SELL' ? amount : 2n * divideUp(price * amount, 10n ** BigInt(rules.baseScale));
  }
  await topUp(services, memberId, rules.quote, needs.BUY);
  await topUp(services, memberId, rules.base, needs.SELL);
}

async function topUp(services: Services, memberId: number, unit: string, need: bigint): Promise<void> {
  const { database, views, commands } = services;
  if (need === 0n) return;
  const balance = await database.prisma.balance.findUnique({ where: { memberId_unit: { memberId, unit } } });
  if (BigInt(balance?.available ?? 0) >= need) return;
  const { kind, scale } = views.asset(unit);
  const amount = formatUnits(need * TOP_UP, scale);
  if (kind !== 'PART') await commands.send('grantFunds', { memberId, unit, amount });
  else
    await createInspectedLot(services, {
      memberId,
      unit,
      quantity: amount,
      dateCode: 'DEMO',
      storageFeePerDay: '0',
    });
}
