import { createClient, type InputOf } from '@partbook/contracts';
import { beforeAll, expect } from 'vitest';
import { Catalogue } from '../../src/modules/parts/catalogue/catalogue';
import { findOrCreatePart } from '../../src/modules/parts/catalogue/edit-parts';
import { ensureListing } from '../../src/modules/parts/catalogue/listings';
import { addOperator, expectConsoleRefusal } from '../support/console';
import type { ConsoleClient } from '../support/console-client';
import { expectRefusal, suite, test } from '../support/exchange';
import { importForm, memberWith, offerPart } from '../support/parts';
import { useExchange } from '../support/trading';

const CATALOGUE = `MPN,Manufacturer,Category,类别,Package,Pack quantity,LCSC,Datasheet
LT1761ES5-3.3#TRPBF,Analog Devices,Regulators,稳压器,TSOT-23-5,2500,,https://example.com/1761.pdf
DS18B20+,Analog Devices,Sensors,传感器,TO-92,2000,,
LP5907SNX-3.3/NOPB,Texas Instruments,Regulators,稳压器,X2SON-4,3000,C133572,
NE555DR,TI,Timers,定时器,SOIC-8,2500,C7593,
ICM7555,Renesas,Timers,定时器,SOIC-8,,,
SMBJ7.5A,Littelfuse,Protection,保护器件,SMB,3000,,
0022232061,Molex,Connectors,连接器,,500,,`;

suite('the catalogue', () => {
  const exchange = useExchange();
  let operator: ConsoleClient;
  const search = async (query: InputOf<'parts'>) =>
    (await exchange.api.parts(query)).content.map(({ mpn }) => mpn);

  beforeAll(async () => {
    await exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 });
    operator = await addOperator(exchange);
    expect(await operator.catalogue.importFile.mutate(importForm(CATALOGUE))).toEqual({
      added: 7,
      updated: 0,
      faulty: 0,
    });
  });

  test.for(['LT1761ES5-3.3#TRPBF', 'DS18B20+', 'LP5907SNX-3.3/NOPB', '0022232061'])(
    'finds %s',
    async (mpn) => {
      expect(await search({ q: mpn })).toEqual([mpn]);
    },
  );

  test('letter case, full width, surrounding spaces and invisible marks do not matter', async () => {
    for (const q of ['ds18b20+', 'ＤＳ１８Ｂ２０＋', ' \u3000DS18B20+\t', '\uFEFFDS18\u200BB20+\u200E']) {
      expect(await search({ q })).toEqual(['DS18B20+']);
    }
  });

  test('a number that differs in punctuation is only suggested', async () => {
    const found = await exchange.api.parts({ q: 'SMBJ75A' });
    expect(found.content).toEqual([]);
    expect(found.suggestions).toMatchObject([{ mpn: 'SMBJ7.5A' }]);
  });

  test("finds by any of a maker's names, and by genre, package and distributor code", async () => {
    for (const q of ['TI', '德州仪器', 'texas instruments', 'Texas']) {
      expect(await search({ q })).toEqual(['LP5907SNX-3.3/NOPB', 'NE555DR']);
    }
    expect(await search({ q: '定时器' })).toEqual(['ICM7555', 'NE555DR']);
    expect(await search({ q: 'ti soic8' })).toEqual(['NE555DR']);
    expect(await search({ q: 'c7593' })).toEqual(['NE555DR']);
    expect(await search({ genre: 'regulators', brand: 'ADI' })).toEqual(['LT1761ES5-3.3#TRPBF']);
    expect(await search({ package: 'to92' })).toEqual(['DS18B20+']);
    expect(await search({ brand: 'Nobody' })).toEqual([]);
    expect(await search({ q: '([*\\' })).toEqual([]);
  });

  test('a part in stock comes first, and one without stays findable', async () => {
    await offerPart(exchange, { mpn: 'STOCK-1' });
    const { symbol } = await offerPart(exchange, { mpn: 'STOCK-2' }, ['0.5', 10], ['0.6', 5]);
    expect(await search({ q: 'stock-' })).toEqual(['STOCK-2', 'STOCK-1']);
    expect(await exchange.api.parts({ q: 'stock-', pageSize: 1, pageNo: 2 })).toMatchObject({
      totalElements: 2,
      content: [{ mpn: 'STOCK-1' }],
    });
    expect((await exchange.api.parts({ q: 'stock-', inStock: true })).content).toMatchObject([
      { markets: [symbol], offers: [{ bestAsk: '0.5', offered: '15' }] },
    ]);
  });

  test("coin-info has a part's details in the caller's language, and its lots' providers", async () => {
    const lot = { mpn: 'lt1761es5-3.3#trpbf', manufacturer: 'ADI', provider: 'Shelf 9' };
    const { unit } = await offerPart(exchange, lot, ['1', 1]);
    const inChinese = createClient({ baseUrl: exchange.url, getLanguage: () => 'zh' });
    expect(await inChinese.asset({ unit })).toMatchObject({
      unit: 'LT1761ES5-3.3-TRPBF-B',
      kind: 'PART',
      scale: 0,
      mpn: 'LT1761ES5-3.3#TRPBF',
      genre: '稳压器',
      brand: 'Analog Devices',
      package: 'TSOT-23-5',
      datasheet: 'https://example.com/1761.pdf',
      grade: 'B',
      providers: ['Shelf 9'],
    });
  });

  test('parts whose numbers give the same unit get different ones', async () => {
    await exchange.api.sandboxAsset({ unit: 'TAKEN-B', scale: 8 });
    const names = [
      ['SS54', 'MDD'],
      ['SS54', 'Other'],
      ['SS54+', '某厂'],
      ['电阻', '某厂'],
      ['TAKEN', 'MDD'],
      ['X'.repeat(80), 'MDD'],
    ] as const;
    const units = [];
    for (const [mpn, manufacturer] of names)
      units.push((await offerPart(exchange, { mpn, manufacturer })).unit);
    expect(units).toEqual([
      'SS54-B',
      'SS54-OTHER-B',
      'SS54-2-B',
      'PART-B',
      'TAKEN-MDD-B',
      `${'X'.repeat(36)}-B`,
    ]);
  });

  test('processes that list one part at once make one part and one market, and see each other’s edits', async () => {
    const { services } = exchange.running();
    const processes = [0, 1, 2].map(() => ({ ...services, catalogue: new Catalogue(services.database) }));
    const listings = await Promise.all(
      [...processes, ...processes].map(async (own) =>
        ensureListing(own, await findOrCreatePart(own, { mpn: 'RACE1', manufacturer: 'Racer' }), 'B'),
      ),
    );
    expect(new Set(listings.map(({ symbol }) => symbol))).toEqual(new Set(['RACE1-B/CNY']));
    expect((await exchange.api.parts({ q: 'racer' })).content).toMatchObject([{ markets: ['RACE1-B/CNY'] }]);
  });

  test("a grade is listed with the operator's fees, and its name then stays", async () => {
    await operator.catalogue.saveSettings.mutate({
      makerFee: '0.001',
      takerFee: '0.003',
      pricesIncludeVat: false,
    });
    const part = { mpn: 'EDIT1', manufacturer: 'Acme' };
    const { id } = await operator.catalogue.savePart.mutate({
      ...part,
      mpn: 'EDTI1',
      distributorCodes: ['C111111'],
    });
    await operator.catalogue.savePart.mutate({ ...part, id, distributorCodes: ['C222222'] });
    expect([
      await search({ q: 'EDTI1' }),
      await search({ q: 'C111111' }),
      await search({ q: 'C222222' }),
    ]).toEqual([[], [], ['EDIT1']]);

    const { symbol, unit } = await operator.catalogue.listGrade.mutate({ id, grade: 'A', amountStep: 250 });
    expect(await exchange.api.market({ symbol })).toMatchObject({
      priceScale: 6,
      amountStep: '250',
      makerFee: '0.001',
      takerFee: '0.003',
      enableMarketBuy: false,
      enableMarketSell: false,
    });
    expect(await exchange.api.asset({ unit })).toMatchObject({ pricesIncludeVat: false });
    await expectConsoleRefusal(operator.catalogue.savePart.mutate({ ...part, id, mpn: 'EDIT2' }), 'CONFLICT');
    await expectConsoleRefusal(
      operator.catalogue.savePart.mutate({ mpn: 'edit1', manufacturer: 'ACME Inc.' }),
      'ALREADY_EXISTS',
    );
    await expectConsoleRefusal(
      operator.catalogue.savePart.mutate({ ...part, id, datasheet: 'javascript:alert(1)' }),
      'VALIDATION',
    );

    await operator.catalogue.savePart.mutate({ ...part, id, hidden: true });
    expect(await search({ q: 'EDIT1' })).toEqual([]);
    expect((await operator.catalogue.parts.query({ search: 'EDIT1' })).content).toMatchObject([
      { hidden: true },
    ]);
  });

  test("a maker gains an alias, but not another maker's name", async () => {
    const [maker = expect.unreachable()] = (await operator.catalogue.makers.query({ search: 'littel' }))
      .content;
    await operator.catalogue.updateMaker.mutate({ ...maker, nameZh: '力特' });
    expect(await search({ q: '力特' })).toEqual(['SMBJ7.5A']);
    await expectConsoleRefusal(
      operator.catalogue.updateMaker.mutate({ ...maker, aliases: ['ti'] }),
      'ALREADY_EXISTS',
    );
  });

  test('an import names the rows that it leaves out, keeps what its empty cells do not say, and can be repeated', async () => {
    const file =
      'MPN,Maker,Package,Pack size\nICM7555,瑞萨,,98\nNEW1,Acme,0603,\nnew1,Acme,,50\n8.85012E+11,Acme,,\nNEW2,,,\nNEW3,Acme,,many';
    const preview = await operator.catalogue.previewImport.mutate(importForm(file));
    expect(preview.faults).toMatchObject([
      { row: 5 },
      { row: 6, field: 'manufacturer' },
      { row: 7, field: 'packSize' },
    ]);
    expect(await search({ q: 'NEW1' })).toEqual([]);

    expect(await operator.catalogue.importFile.mutate(importForm(file))).toEqual({
      added: 1,
      updated: 1,
      faulty: 3,
    });
    expect(await operator.catalogue.importFile.mutate(importForm(file))).toEqual({
      added: 0,
      updated: 0,
      faulty: 3,
    });
    expect((await exchange.api.parts({ q: 'ICM7555' })).content).toMatchObject([
      { package: 'SOIC-8', packSize: 98 },
    ]);
    expect((await exchange.api.parts({ q: 'NEW1' })).content).toMatchObject([
      { package: '0603', packSize: 50 },
    ]);
  });

  test('a verified member opens the book of an unlisted part, to bid in it', async () => {
    const [{ id: partId } = expect.unreachable()] = (await exchange.api.parts({ q: '0022232061' })).content;
    const newcomer = await exchange.addMember({ verified: false });
    await expectRefusal(newcomer.api.openPartBook({ partId, grade: 'A' }), 'KYC_REQUIRED');
    const { api } = await memberWith(exchange, '1');
    expect(await api.openPartBook({ partId, grade: 'A' })).toMatchObject({
      symbol: '0022232061-A/CNY',
      amountStep: '500',
    });
    await expectRefusal(api.openPartBook({ partId: '9999999999', grade: 'B' }), 'NOT_FOUND');
  });
});
