import { randomUUID } from 'node:crypto';
import { createClient, type InputOf } from '@partbook/contracts';
import { beforeAll, expect } from 'vitest';
import { SLICE_OFFERS } from '../../src/modules/parts/selling/offer-lists';
import { expectRefusal, suite, test } from '../support/exchange';
import { freshName, useExchange } from '../support/trading';
import { addHolder, known } from '../support/warehouse';

type Holder = Awaited<ReturnType<typeof addHolder>>;
type Offers = InputOf<'setOffers'>['offers'];

suite("the seller's desk", () => {
  const exchange = useExchange();
  let seller: Holder;
  let other: Holder;
  beforeAll(async () => {
    await exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 });
    [seller, other] = [await addHolder(exchange), await addHolder(exchange)];
  });

  const set = async (offers: Offers, requestId: string = randomUUID(), member = seller) =>
    (await member.api.setOffers({ requestId, offers })).results;
  const rowOf = async (lotId: string) => (await seller.api.stockSheet()).find((row) => row.lotId === lotId);
  const readSheet = (text: string, member = seller) =>
    member.api.readPriceSheet({ file: new File([text], 'prices.csv') });

  test('an offer replaces the asks on its lot, an unchanged one keeps its place, and null withdraws', async () => {
    const mpn = freshName('X');
    const { lotId, unit } = await seller.stock(mpn, '100', '2412');
    await seller.sell(unit, '10', '3');
    await seller.sell(unit, '20', '4');
    await seller.ship({ [unit]: '5' });
    expect(await rowOf(lotId)).toMatchObject({
      price: '3',
      highestPrice: '4',
      offered: '30',
      offerable: '95',
    });

    const [first] = await set([{ lotId, price: '2' }]);
    expect(first).toMatchObject({ status: 'OFFERED', offered: '95' });
    const rival = await addHolder(exchange);
    await set([{ lotId: (await rival.stock(mpn, '100', '2301')).lotId, price: '2' }], undefined, rival);
    expect(await set([{ lotId, price: '2.00' }])).toMatchObject([
      { status: 'UNCHANGED', orderId: first?.orderId },
    ]);
    await other.buy(unit, '15', '2');
    expect(await rowOf(lotId)).toMatchObject({ quantity: '85', offered: '80', bestAsk: '2', lastPrice: '2' });

    expect(await set([{ lotId, price: '1', quantity: '7' }])).toMatchObject([{ offered: '7' }]);
    expect(await rowOf(lotId)).toMatchObject({ price: '1', highestPrice: null, bestAsk: '2' });
    expect(await set([{ lotId, price: null }])).toMatchObject([{ status: 'WITHDRAWN', offered: '0' }]);
    expect(await seller.wallet(unit)).toMatchObject({ available: '80' });
  });

  test('each lot has its own result, and a refused one keeps its old offer', async () => {
    const stock = async (member = seller) => (await member.stock(freshName('X'), '100', '2412')).lotId;
    const [good, tooFine, tooMany, theirs] = [
      await stock(),
      await stock(),
      await stock(),
      await stock(other),
    ];
    await set([tooFine, tooMany].map((lotId) => ({ lotId, price: '5' })));
    const results = await set([
      { lotId: tooFine, price: '0.000000001' },
      { lotId: tooMany, price: '6', quantity: '101' },
      { lotId: theirs, price: '1' },
      { lotId: good, price: '1' },
    ]);
    expect(results.map(({ status, error, offered }) => [status, error, offered])).toEqual([
      ['REFUSED', 'VALIDATION', '100'],
      ['REFUSED', 'INSUFFICIENT_FUNDS', '100'],
      ['REFUSED', 'NOT_FOUND', '0'],
      ['OFFERED', null, '100'],
    ]);
    expect(await rowOf(tooMany)).toMatchObject({ price: '5' });
    await expectRefusal(set(['1', '2'].map((price) => ({ lotId: good, price }))), 'VALIDATION');
    await expectRefusal(
      set(Array.from({ length: 5001 }, (_, lot) => ({ lotId: String(lot + 1), price: '1' }))),
      'VALIDATION',
    );
  });

  test('a preview foretells the sales, and a repeat of a long request offers nothing again', async () => {
    const mpn = freshName('X');
    const [first, second] = [await seller.stock(mpn, '30', '2301'), await seller.stock(mpn, '30', '2412')];
    await other.buy(first.unit, '40', '2');
    const unheld = Array.from({ length: SLICE_OFFERS }, (_, lot) => ({
      lotId: String(9000 + lot),
      price: '1',
    }));
    const offers = [{ lotId: first.lotId, price: '1.5' }, ...unheld, { lotId: second.lotId, price: '0.2' }];
    const sales = [
      { sold: '30', proceeds: '60', offered: '0' },
      { sold: '10', proceeds: '20', offered: '20' },
    ];

    const { results: previews } = await seller.api.previewOffers({ offers });
    expect([previews[0], previews.at(-1)]).toMatchObject(sales);
    expect([previews[0]?.farFrom, previews.at(-1)?.farFrom]).toEqual([null, '2']);
    expect(await seller.wallet(first.unit)).toMatchObject({ available: '60' });

    const requestId = randomUUID();
    const results = await set(offers, requestId);
    expect([results[0], results.at(-1)]).toMatchObject(sales);
    await set([{ lotId: second.lotId, price: null }]);
    await exchange.restart();
    expect(await set(offers, requestId)).toEqual(results);
    expect(await rowOf(second.lotId)).toMatchObject({ offered: '0' });
    await expectRefusal(set(offers.slice(0, -1), requestId), 'ID_REUSED');
  });

  test("a consigned line's price is offered at inspection, and one that cannot be fails nothing", async () => {
    const line = { manufacturer: 'Acme', grade: 'B', quantity: '100', dateCode: '2412' } as const;
    const prices = ['0.25', '0.000000001', null];
    const { id } = await seller.consign(...prices.map((price) => ({ ...line, mpn: freshName('X'), price })));
    await exchange.api.sandboxAcceptConsignment({ id });
    const { lines } = await seller.api.consignment({ id });
    expect(lines.map(({ accepted, offerRefusal }) => [accepted, offerRefusal !== null])).toEqual([
      ['100', false],
      ['100', true],
      ['100', false],
    ]);
    const rows = await Promise.all(lines.map(({ lotId }) => rowOf(known(lotId))));
    expect(rows.map((row) => row?.price)).toEqual(['0.25', null, null]);
  });

  test('grade A is offered in whole packs, whose size a consignor can learn', async () => {
    const mpn = freshName('X');
    const { lotId } = await seller.stock(mpn, '9000', '2412', { grade: 'A', amountStep: '3000' });
    const parts = [mpn.toLowerCase(), 'UNKNOWN1'].map((name) => ({ mpn: name, manufacturer: 'ACME' }));
    expect(await seller.api.packSizes({ parts })).toEqual(['3000', null]);
    expect(await set([{ lotId, price: '1', quantity: '4000' }])).toMatchObject([{ status: 'REFUSED' }]);
  });

  test('the sheet shows demand and storage, and comes back from its file as it went out', async () => {
    const member = await addHolder(exchange);
    const part = await member.stock('=1+1', '100', '0912', { storageFeePerDay: '0.01' });
    const idle = await member.stock('00451', '50', '2412');
    await set([{ lotId: part.lotId, price: '0.0058', quantity: '40' }], undefined, member);
    await other.api.addWant({ mpn: '00451', quantity: '500', requestId: randomUUID() });
    await exchange.api.sandboxClock({ advanceSeconds: 24 * 3600 });
    expect(await member.api.stockSheet()).toMatchObject([
      { mpn: '00451', price: null, demand: { quantity: '500', buyers: 1 }, storageCost: '0' },
      { mpn: '=1+1', price: '0.0058', bestAsk: null, demand: { buyers: 0 }, storageCost: '1' },
    ]);

    for (const language of ['zh', 'en'] as const) {
      const api = createClient({
        baseUrl: exchange.url,
        getLanguage: () => language,
        getToken: () => member.token,
      });
      expect(await api.readPriceSheet({ file: await api.exportStock() })).toMatchObject({
        warnings: [],
        skipped: [],
        offers: [
          { lotId: idle.lotId, price: null, quantity: null },
          { lotId: part.lotId, price: '0.0058', quantity: '40' },
        ],
      });
    }
  });

  test('a price file may name lots or parts, and a doubtful row is left out with its reason', async () => {
    const [both, twice] = [freshName('BOTH'), freshName('TWICE')];
    const older = (await seller.stock(both, '10', '2301')).lotId;
    const newer = (await seller.stock(both, '10', '2412')).lotId;
    const { lotId } = await seller.stock(twice, '10', '2412');
    const reasonsOf = ({ skipped }: Awaited<ReturnType<typeof readSheet>>) =>
      skipped.map(({ reason }) => reason.key);

    const own = await readSheet(
      `Part Number;Lot;Qty;Price\n${both};A7;20;1,5\n${twice};B2;10;\nNONE1;C1;5;2`,
    );
    expect(own.offers).toEqual([older, newer].map((id) => ({ lotId: id, price: '1.5', quantity: null })));
    expect(reasonsOf(own)).toEqual(['rowHasNoPrice', 'noSuchStock']);

    const rows = [
      `${older},${twice},1`,
      `${newer},${both},"1,250"`,
      `${newer},${both},$2`,
      `${lotId},${twice},1`,
      `${lotId},${twice},2`,
      `99999,${both},1`,
    ];
    const doubtful = await readSheet(['Lot ID,MPN,My price', ...rows].join('\n'));
    expect(doubtful.offers).toEqual([]);
    expect(reasonsOf(doubtful)).toEqual([
      'lotIsOtherPart',
      'priceUnclear',
      'priceNotInYuan',
      'lotNamedTwice',
      'lotNamedTwice',
      'lotNotHeld',
    ]);
    const commas = await readSheet(
      `Lot ID;Price\n${older};1,125\n${newer};1.250\n${lotId};0,5\n${lotId};n/a`,
    );
    expect(commas.offers.map(({ price }) => price)).toEqual(['1.125', '0.5']);
    expect(reasonsOf(commas)).toEqual(['priceUnclear', 'priceUnclear']);
    const unpriced = await readSheet(`Lot ID,MPN\n${lotId},${twice}`);
    expect(unpriced).toMatchObject({ offers: [], warnings: [{ key: 'priceSheetColumns' }] });
  });
});
