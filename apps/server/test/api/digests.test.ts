import { createClient } from '@partbook/contracts';
import { beforeAll, expect } from 'vitest';
import { suite, test } from '../support/exchange';
import { freshName, useExchange } from '../support/trading';
import { addHolder, known } from '../support/warehouse';

type Holder = Awaited<ReturnType<typeof addHolder>>;

suite('digests', () => {
  const exchange = useExchange();
  beforeAll(() => exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 }));

  const passMinutes = (minutes: number) => exchange.api.sandboxClock({ advanceSeconds: minutes * 60 });

  /** Oldest first, about one subject. */
  async function noticesOf({ token }: Holder, about: RegExp) {
    await exchange.running().services.outbox.runDue();
    const api = createClient({ baseUrl: exchange.url, getLanguage: () => 'en', getToken: () => token });
    const { content } = await api.notifications();
    return content.flatMap(({ text }) => (about.test(text) ? [text] : [])).toReversed();
  }
  const tradeNotices = (holder: Holder) => noticesOf(holder, /before fees/);
  const consignmentNotices = (holder: Holder) => noticesOf(holder, /^Consignment/);

  function consign(holder: Holder, count: number) {
    const line = { manufacturer: 'Acme', grade: 'B', dateCode: '2412', quantity: '100' } as const;
    return holder.consign(...Array.from({ length: count }, () => ({ ...line, mpn: freshName('X') })));
  }

  test("the first sale is told at once, and the hour's others when it ends, also after a restart", async () => {
    const [seller, buyer] = [await addHolder(exchange), await addHolder(exchange)];
    const { unit } = await seller.stock('SS54', '5000', '2412');
    await seller.sell(unit, '4000', '0.5');

    await buyer.buy(unit, '1200', '0.5');
    expect(await tradeNotices(seller)).toEqual([
      'You made 1 sale for ¥600.00, before fees.\n· SS54 (Acme, Grade B): 1,200 for ¥600.00',
    ]);
    expect((await seller.api.notifications()).content[0]?.link).toBe('/selling/statements');
    for (let sale = 0; sale < 3; sale += 1) await buyer.buy(unit, '10', '0.5');
    await passMinutes(50);
    await buyer.buy(unit, '1', '0.5');
    expect(await tradeNotices(seller)).toHaveLength(1);

    await exchange.restart();
    await passMinutes(10);
    expect((await tradeNotices(seller)).slice(1)).toEqual([
      'You made 4 sales for ¥15.50, before fees.\n· SS54 (Acme, Grade B): 31 for ¥15.50',
    ]);
    await passMinutes(120);
    expect(await tradeNotices(seller)).toHaveLength(2);
    // Each of these buys had its answer at once.
    expect(await tradeNotices(buyer)).toEqual([]);

    // Nobody is there when a stop buys.
    await seller.api.cancelAllOrders({});
    await seller.sell(unit, '100', '0.6');
    await buyer.buy(unit, '20', '0.6', { stopPrice: '0.6' });
    await buyer.buy(unit, '1', '0.6');
    expect(await tradeNotices(buyer)).toEqual([expect.stringContaining('Your bid was filled for ¥12.00')]);
  });

  test('sales and the fills of waiting bids share one digest, which goes by mail if the member wants', async () => {
    const [member, other] = [await addHolder(exchange), await addHolder(exchange)];
    const own = await member.stock('OWN1', '100', '2412');
    const theirs = await other.stock('THEIRS1', '100', '2412');
    await member.buy(theirs.unit, '100', '2');
    await member.sell(own.unit, '100', '1');
    await other.sell(theirs.unit, '10', '2');
    expect(await member.mail()).toContain('THEIRS1（Acme，B 级）：10 片，¥20.00');

    const choices = await member.api.chooseMail({ topic: 'TRADES', byMail: false });
    expect(choices).toMatchObject({ TRADES: false, CONSIGNMENTS: true });
    await other.sell(theirs.unit, '5', '2');
    await other.buy(own.unit, '7', '1');
    await passMinutes(60);
    const [, second, ...later] = await tradeNotices(member);
    expect(second).toMatch(/1 sale for ¥7\.00.*OWN1.*Your bid was filled for ¥10\.00.*THEIRS1/s);
    expect(later).toEqual([]);
    expect(await member.mail()).not.toContain('OWN1');

    await member.api.chooseMail({ topic: 'TRADES', byMail: true });
    await other.buy(own.unit, '1', '1');
    await passMinutes(60);
    expect(await member.mail()).toContain('OWN1');
  });

  test('a consignment that is received line by line, with long pauses, makes at most five notices', async () => {
    const seller = await addHolder(exchange);
    const { lines } = await consign(seller, 4);
    const { commands } = exchange.running().services;
    await commands.send('declineLine', { lineId: Number(known(lines[3]).id), reason: 'Obsolete' });
    for (const [position, { id }] of lines.slice(0, 3).entries()) {
      await exchange.api.sandboxReceive({ lineId: id, counted: position === 0 ? '98' : '100' });
      await passMinutes(61);
    }
    for (const { id } of lines.slice(0, 3)) {
      await exchange.api.sandboxInspect({ lineId: id, accepted: '98', reason: 'Bent leads' });
      await passMinutes(61);
    }

    const notices = await consignmentNotices(seller);
    expect(notices.map((text) => text.split('\n')[0]?.replace(/^Consignment \w+ /, ''))).toEqual([
      'is under way. We will tell you when it is finished.',
      'has been counted in, and awaits visual inspection.',
      'is under way. We will tell you when it is finished.',
      'is finished.',
    ]);
    expect(notices.at(-1)?.split('\n').slice(1)).toEqual([
      '3 lines (294 pcs) passed visual inspection and can be traded.',
      `· ${lines[0]?.mpn}: 100 announced, 98 counted`,
      `· ${lines[1]?.mpn}: 2 to be returned to you. Reason: Bent leads`,
      `· ${lines[2]?.mpn}: 2 to be returned to you. Reason: Bent leads`,
      `· ${lines[3]?.mpn} was not taken in. Reason: Obsolete`,
    ]);
  });

  test('a whole consignment ends in one summary, and one that its member cancels in none', async () => {
    const seller = await addHolder(exchange);
    await seller.api.cancelConsignment({ id: (await consign(seller, 2)).id });
    await passMinutes(61);
    expect(await consignmentNotices(seller)).toEqual([]);

    await exchange.api.sandboxAcceptConsignment({ id: (await consign(seller, 8)).id });
    await passMinutes(61);
    const notices = await consignmentNotices(seller);
    expect(notices.length).toBeLessThanOrEqual(3);
    expect(notices.at(-1)).toMatch(/is finished\.\n8 lines \(800 pcs\) passed/);
  });

  test.each([1, 2])('the summary of %i priced lines says that they could not be offered', async (count) => {
    const seller = await addHolder(exchange);
    const line = {
      mpn: 'TOOFINE',
      manufacturer: 'Acme',
      grade: 'B',
      quantity: '100',
      price: '0.000000001',
    } as const;
    await exchange.api.sandboxAcceptConsignment(
      await seller.consign(...Array.from({ length: count }, () => line)),
    );
    expect((await consignmentNotices(seller)).at(-1)).toMatch(/TOOFINE,? could not be offered/);
  });
});
