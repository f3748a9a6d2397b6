import { beforeAll, expect } from 'vitest';
import type { InputOf } from '@partbook/contracts';
import { addOperator } from '../support/console';
import { expectRefusal, suite, test } from '../support/exchange';
import { csvFile, memberWith, offerPart } from '../support/parts';
import { useExchange } from '../support/trading';

type Line = Partial<InputOf<'quoteBom'>['lines'][number]>;

// 100 nF in 0603.
const X7R_16V = 'CL10B104KO8NNNC';
const X7R_50V = 'CC0603KRX7R9BB104';
const Y5V_50V = 'CC0603ZRY5V9BB104';
const UNSOLD_X7R_25V = 'GRM188R71E104KA01D';
const UNSOLD_X7R_100V = 'GRM188R72A104KA35D';
// 10 kΩ in 0402.
const ONE_PERCENT = 'RC0402FR-0710KL';
const FIVE_PERCENT = 'RC0402JR-0710KL';

const DECOUPLING = { designators: 'C1', value: '100n', package: 'C_0603_1608Metric' };

suite("suggestions for a BOM's lines", () => {
  const exchange = useExchange();

  async function quoteOne(line: Line, api = exchange.api, more = {}) {
    return (await api.quoteBom({ lines: [{ quantity: 10, ...line }], ...more })).lines[0];
  }
  const suggested = async (line: Line) => (await quoteOne(line)).candidates.map(({ mpn }) => mpn);

  beforeAll(async () => {
    await exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 });
    const seller = await memberWith(exchange, '1000');
    const stock: [mpn: string, price: string, pieces: number][] = [
      [Y5V_50V, '0.005', 20],
      [X7R_16V, '0.01', 1000],
      [X7R_50V, '0.02', 1000],
      [FIVE_PERCENT, '0.001', 1000],
      [ONE_PERCENT, '0.002', 1000],
      ['TL072CPWR', '1', 100],
      ['AO3401A', '0.3', 100],
    ];
    for (const [mpn, price, pieces] of stock) await offerPart(exchange, { mpn, seller }, [price, pieces]);
    const operator = await addOperator(exchange);
    for (const mpn of [UNSOLD_X7R_25V, UNSOLD_X7R_100V])
      await operator.catalogue.savePart.mutate({ mpn, manufacturer: 'Murata' });
  });

  test('a value is suggested and not priced, with the cheapest cover first and what was assumed', async () => {
    const quote = await exchange.api.quoteBom({ lines: [{ ...DECOUPLING, quantity: 100 }] });
    expect(quote).toMatchObject({ total: '0', linesLeftOut: 1 });
    expect(quote.lines[0]).toMatchObject({
      match: 'SUGGESTED',
      reason: 'VALUE',
      part: null,
      buy: '0',
      asked: { kind: 'CAPACITOR', value: 1e-7, size: '0603', voltage: null },
      candidates: [
        {
          mpn: X7R_16V,
          offer: { buy: '100', cost: '1' },
          parameters: { voltage: 16 },
          differences: [
            { parameter: 'voltage', verdict: 'ASSUMED' },
            { parameter: 'dielectric', verdict: 'ASSUMED' },
          ],
        },
        { mpn: X7R_50V },
        { mpn: Y5V_50V, offer: { shortfall: '80' } },
      ],
    });
    expect((await suggested(DECOUPLING))[0]).toBe(Y5V_50V);
  });

  test('every rating that a line states is met, if need be by a part that nobody sells', async () => {
    expect(await suggested({ ...DECOUPLING, value: '0.1uF/25V', description: 'X7R' })).toEqual([X7R_50V]);
    expect(await suggested({ value: '10k 1%', package: 'RESC1005X40' })).toEqual([ONE_PERCENT]);
    expect(await quoteOne({ ...DECOUPLING, value: '100n 100V' })).toMatchObject({
      match: 'SUGGESTED',
      candidates: [{ mpn: UNSOLD_X7R_100V, offer: null }],
    });
    const unmet = [{ value: '100n 250V' }, { package: '0402' }, { designators: 'L1' }];
    for (const change of unmet)
      expect(await quoteOne({ ...DECOUPLING, ...change })).toMatchObject({ match: 'NONE', reason: null });
    expect(await suggested({ designators: 'TH1', value: '10k NTC', package: '0402' })).toEqual([]);
  });

  test('a passive that is unknown or sold out gets an equivalent that is no worse', async () => {
    expect(await quoteOne({ mpn: 'CRCW040210K0FKED' })).toMatchObject({
      match: 'SUGGESTED',
      reason: 'EQUIVALENT',
      candidates: [{ mpn: ONE_PERCENT }],
    });
    const soldOut = await quoteOne({ mpn: UNSOLD_X7R_25V });
    expect(soldOut).toMatchObject({
      match: 'SUGGESTED',
      buy: '0',
      candidates: [
        { mpn: X7R_50V, reason: 'EQUIVALENT', differences: [{ parameter: 'voltage', verdict: 'BETTER' }] },
        { mpn: UNSOLD_X7R_25V, reason: 'NAMED', offer: null },
      ],
    });
    const accepted = await quoteOne({ mpn: UNSOLD_X7R_25V, partId: soldOut.candidates[0].id });
    expect(accepted).toMatchObject({
      match: 'EXACT',
      cost: '0.2',
      asked: { voltage: 25 },
      part: { mpn: X7R_50V, differences: [{ parameter: 'voltage', verdict: 'BETTER' }] },
    });
    const kept = await quoteOne({ mpn: UNSOLD_X7R_25V, partId: soldOut.candidates[1].id });
    expect(kept).toMatchObject({ match: 'EXACT', shortfall: '10' });
    expect(await quoteOne({ mpn: UNSOLD_X7R_100V })).toMatchObject({ match: 'EXACT', candidates: [] });
  });

  test('an exact match that the value contradicts says so', async () => {
    expect(await quoteOne({ ...DECOUPLING, mpn: X7R_16V, value: '1u' })).toMatchObject({
      match: 'EXACT',
      part: { differences: [{ parameter: 'value', verdict: 'DIFFERENT' }] },
    });
  });

  test.each([
    { value: 'TL072CPWR' },
    { value: 'Dual op amp', package: 'Amplifiers:TL072CPWR' },
    { distributorCode: '595-TL072CPWR' },
    { mpn: '595-TL072CPWR' },
  ])('an MPN is found in %o', async (line) => {
    expect(await quoteOne(line)).toMatchObject({
      match: 'SUGGESTED',
      reason: 'ELSEWHERE',
      buy: '0',
      candidates: [{ mpn: 'TL072CPWR' }],
    });
  });

  test("the longest MPN inside a distributor's code comes before a cheaper, shorter one", async () => {
    await offerPart(exchange, { mpn: 'BAT54W' }, ['0.2', 100]);
    await offerPart(exchange, { mpn: 'BAT54WS' }, ['0.3', 100]);
    expect(await suggested({ distributorCode: 'BAT54WSFSCT-ND' })).toEqual(['BAT54WS', 'BAT54W']);
  });

  test("a library symbol's name is never the MPN, and counts for nothing beside another value", async () => {
    const file = csvFile(
      'Comment,Designator,Footprint,LibRef,Quantity\nOPA1678IPWR,U1,TSSOP8,TL072CPWR,1\nOp amp,U2,TSSOP8,TL072CPWR,1',
    );
    const { lines } = await exchange.api.parseBom({ file });
    expect(lines.map(({ mpn }) => mpn)).not.toContain('TL072CPWR');
    expect((await exchange.api.quoteBom({ lines })).lines).toMatchObject([
      { match: 'NONE' },
      { match: 'SUGGESTED', reason: 'ELSEWHERE', buy: '0' },
    ]);
  });

  test("a file's alternate is suggested in place of a missing part, and is never bought as well", async () => {
    const file = csvFile('MPN,Qty,Alternate MPN\nSI2301CDS,3,AO3401A\nTL072CPWR,2,AO3401A');
    const quote = await exchange.api.quoteBom({ lines: (await exchange.api.parseBom({ file })).lines });
    expect(quote).toMatchObject({
      goods: '2',
      lines: [
        { match: 'SUGGESTED', reason: 'ALTERNATE', buy: '0', candidates: [{ mpn: 'AO3401A' }] },
        { match: 'EXACT', buy: '2', candidates: [] },
      ],
    });
  });

  test('lines that ask for the same are added up, and each is shown the whole stock', async () => {
    const lines = [
      { ...DECOUPLING, quantity: 600 },
      { designators: 'C2', value: '0.1uF', package: '0603', quantity: 300 },
      { ...DECOUPLING, value: '100n 10V', quantity: 900 },
    ];
    const covered = { mpn: X7R_16V, offer: { buy: '900', shortfall: '0' } };
    expect((await exchange.api.quoteBom({ lines })).lines).toMatchObject([
      { sources: [0, 1], candidates: [covered, {}, {}] },
      { sources: [2], candidates: [covered, {}, {}] },
    ]);
  });

  test('the likely parts of an exact match begin with its own', async () => {
    const { candidates } = await exchange.api.likelyParts({ lines: [{ mpn: X7R_50V, quantity: 10 }] });
    expect(candidates.map(({ mpn, reason }) => [mpn, reason])).toEqual([
      [X7R_50V, 'NAMED'],
      [UNSOLD_X7R_100V, 'EQUIVALENT'],
    ]);
  });

  test("a member's choice is suggested first in their next BOM, and nobody else's", async () => {
    const [{ api }, other] = [await memberWith(exchange, '1'), await memberWith(exchange, '1')];
    const { choiceKeys, candidates } = await quoteOne(DECOUPLING, api);
    const [key] = choiceKeys;
    const { id: partId } = candidates.find(({ mpn }) => mpn === X7R_50V);
    await api.rememberChoices({ choices: [{ key, partId }] });
    await exchange.restart();

    const nextBom = { designators: 'C7 C9', value: '0.1µF', package: 'CAPC1608X90' };
    const remembered = await quoteOne(nextBom, api);
    expect(remembered).toMatchObject({ match: 'SUGGESTED', reason: 'REMEMBERED', buy: '0' });
    expect(remembered.candidates[0].mpn).toBe(X7R_50V);
    expect(await quoteOne({ ...nextBom, value: '0.1µF 16V' }, api)).toMatchObject({ reason: 'VALUE' });
    expect(await quoteOne(nextBom, other.api)).toMatchObject({ reason: 'VALUE' });
    const visitor = await quoteOne(nextBom, exchange.api, { choices: [{ key, partId }] });
    expect(visitor).toMatchObject({ reason: 'REMEMBERED' });

    await api.rememberChoices({ choices: [{ key, partId: null }] });
    expect(await quoteOne(nextBom, api)).toMatchObject({ reason: 'VALUE' });
    await expectRefusal(api.rememberChoices({ choices: [{ key: 'no key', partId }] }), 'VALIDATION');
  });
});
