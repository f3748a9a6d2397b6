import { expect, test } from 'vitest';
import { LIMITS } from '@partbook/contracts';
import { expectRefusal, suite } from '../support/exchange';
import { freshCoin } from '../support/funding';
import { FUND_PASSWORD, POSTAL_ADDRESS } from '../support/identity';
import { freshMarket, freshName, useExchange } from '../support/trading';

const RACERS = 8;

const range = (length: number) => Array.from({ length }, (_, index) => index);

/** With `room` places left, racing additions take exactly those, and the rest are refused by name. */
async function expectRoomFor(room: number, add: (index: number) => Promise<unknown>) {
  const results = await Promise.allSettled(range(room + RACERS).map(add));
  const refusals = results.flatMap((result) => (result.status === 'rejected' ? [result.reason.error] : []));
  expect(refusals).toEqual(range(RACERS).map(() => 'OUT_OF_LIMITS'));
}

suite('what a member may keep, even when requests race', () => {
  const exchange = useExchange();
  const prisma = () => exchange.running().services.database.prisma;
  async function addMember() {
    const member = await exchange.addMember({ username: freshName('keeper'), password: 'a good password' });
    return { api: member.api, memberId: Number(member.id) };
  }

  test('favourites', async () => {
    const { api, memberId } = await addMember();
    const data = range(LIMITS.favourites - 1).map((index) => ({ memberId, symbol: `OLD${index}/CNY` }));
    await prisma().favourite.createMany({ data });
    const symbols: string[] = [];
    while (symbols.length <= RACERS) {
      const market = { base: freshName('F'), quote: 'CNY', priceScale: 2, amountScale: 2 };
      symbols.push((await exchange.addMarket(market)).symbol);
    }
    await expectRoomFor(1, (index) => api.addFavourite({ symbol: symbols[index] ?? '' }));
    const favourites = await api.favourites();
    const added = favourites.find((symbol) => symbols.includes(symbol)) ?? '';
    expect(await api.addFavourite({ symbol: added })).toEqual(favourites);
  });

  test('postal addresses', async () => {
    const { api } = await addMember();
    await expectRoomFor(LIMITS.postalAddresses, () => api.addPostalAddress(POSTAL_ADDRESS));
  });

  test('API keys', async () => {
    const { api } = await addMember();
    const key = { label: 'bot', scope: 'READ', password: 'a good password' } as const;
    await expectRoomFor(LIMITS.apiKeys, () => api.createApiKey(key));
  });

  test('saved quotes, which can still be changed at the limit', async () => {
    const { api } = await addMember();
    await api.saveQuote({ id: 'first', name: '', lines: [] });
    await expectRoomFor(LIMITS.savedQuotes - 1, (index) =>
      api.saveQuote({ id: `q${index}`, name: '', lines: [] }),
    );
    expect(await api.saveQuote({ id: 'first', name: 'renamed', lines: [] })).toMatchObject({
      name: 'renamed',
    });
  });

  test('withdrawal addresses', async () => {
    const { unit, holder } = await freshCoin(exchange);
    const entry = (address: string) => ({ unit, address, remark: 'saved' });
    const data = range(LIMITS.withdrawAddresses - 1).map((index) => ({
      ...entry(`old-${index}`),
      memberId: Number(holder.id),
    }));
    await prisma().withdrawAddress.createMany({ data });
    await expectRoomFor(1, (index) =>
      holder.api.addWithdrawAddress({ ...entry(`new-${index}`), fundPassword: FUND_PASSWORD }),
    );
  });

  test('deposits that wait for an operator; a repeat takes no place, and a cancelled one frees its own', async () => {
    const { api } = (await freshMarket(exchange)).maker;
    const announce = (id: number | string) =>
      api.depositCurrency({ unit: 'CNY', method: 'BANK', amount: '1', requestId: String(id) });
    const first = await announce('first');
    await expectRoomFor(LIMITS.waitingDeposits - 1, announce);
    expect(await announce('first')).toEqual(first);
    await api.cancelDeposit({ id: first.id });
    await expectRoomFor(1, (index) => announce(`again-${index}`));
  });

  test("open orders, at a market's default", async () => {
    const { symbol, maker } = await freshMarket(exchange);
    const order = { symbol, direction: 'BUY', type: 'LIMIT_PRICE', price: '1', amount: '1' } as const;
    const { commands } = exchange.running().services;
    const place = () => commands.send('placeOrder', { memberId: Number(maker.id), order });
    await Promise.all(range(LIMITS.openOrdersInMarket - 1).map(place));
    await expectRoomFor(1, () => maker.buy('1', '1'));
  });

  test('consigned lines that are still open', async () => {
    const { api } = await addMember();
    const line = { manufacturer: 'Acme', mpn: 'X1', grade: 'B', dateCode: '2412', quantity: '1' } as const;
    const consign = (count: number) =>
      api.consign({ lines: range(count).map(() => line), requestId: freshName('consignment') });
    for (let open = 0; open < LIMITS.openConsignedLines; open += LIMITS.tableLines)
      await consign(LIMITS.tableLines);
    await expectRefusal(consign(1), 'OUT_OF_LIMITS');
  });
});
