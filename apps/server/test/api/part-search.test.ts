import type { InputOf } from '@partbook/contracts';
import { beforeAll, expect } from 'vitest';
import { purgeUnusedUploads } from '../../src/modules/operations/retention/unused-uploads';
import { addOperator, expectConsoleRefusal } from '../support/console';
import type { ConsoleClient } from '../support/console-client';
import { expectRefusal, suite, test } from '../support/exchange';
import { photoFile } from '../support/identity';
import { importForm, offerPart } from '../support/parts';
import { runSql } from '../support/sql';
import { useExchange } from '../support/trading';

const CATALOGUE = `MPN,Manufacturer,Category,Package,Description
RC0402FR-071KL,Yageo,,,
RC0402FR-0731K6L,Yageo,,,
RC0402JR-075K1L,Yageo,,,5.1k 0402
RC0603FR-071KL,Yageo,,,
CL10B104KB8NNNC,Samsung,,,
CL10A105KO8NNNC,Samsung,,,1uF 10%
CL21A106KAYNNNE,Samsung,,,
HOUSE-104,Acme,贴片电容,0603,100nF ±20% 16V X5R
TAJA106K016RNJ,AVX,Tantalum capacitors,CASE-A,10uF 16V 钽电容
TAJD107K016RNJ,AVX,Tantalum capacitors,CASE-D,100uF 16V 钽电容
BLM18AG102SN1D,Murata,Ferrite beads,0603,1kΩ@100MHz
AMS1117-3.3,AMS,Regulators,SOT-223,LDO 3.3V 1A`;

suite("parts' parameters", () => {
  const exchange = useExchange();
  let operator: ConsoleClient;
  const search = async (query: InputOf<'parts'>) =>
    (await exchange.api.parts(query)).content.map(({ mpn }) => mpn);
  const partNamed = async (q: string) => (await exchange.api.parts({ q })).content[0] ?? expect.unreachable();

  beforeAll(async () => {
    await exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 });
    operator = await addOperator(exchange);
    await operator.catalogue.importFile.mutate(importForm(CATALOGUE));
  });

  test.for<[string, string[]]>([
    ['100nF 0603', ['CL10B104KB8NNNC', 'HOUSE-104']],
    ['0.1µF 0603 25V', ['CL10B104KB8NNNC']],
    ['0603 电容 104', ['CL10B104KB8NNNC', 'HOUSE-104']],
    ['1608 X7R 50V', ['CL10B104KB8NNNC']],
    ['三星 100n', ['CL10B104KB8NNNC']],
    ['1k 0402', ['RC0402FR-071KL']],
    ['贴片电阻 5.1千欧', ['RC0402JR-075K1L']],
    ['10 uF', ['CL21A106KAYNNNE', 'TAJA106K016RNJ']],
    ['10uF', ['CL21A106KAYNNNE', 'TAJA106K016RNJ']],
    ['钽电容 10uF', ['TAJA106K016RNJ']],
    ['tantalum 100uF', ['TAJD107K016RNJ']],
    ['1k 0603', ['RC0603FR-071KL', 'BLM18AG102SN1D']],
    ['LDO 3.3V', ['AMS1117-3.3']],
    ['钽', ['TAJA106K016RNJ', 'TAJD107K016RNJ']],
  ])('"%s" is understood', async ([q, mpns]) => {
    expect(await search({ q })).toEqual(mpns);
  });

  test("the databases' own query syntax is only text", async () => {
    for (const q of ['"', "'", '\\', 'a" OR "b', 'NEAR(', '( ) & | !', 'zz:*', '😀', '¨', "10k '\\"]) {
      expect(await search({ q })).not.toContain('AMS1117-3.3');
    }
  });

  test('filters ask for a value, and for ratings that are no worse', async () => {
    expect(await search({ value: '0u1', voltage: 16 })).toEqual(['CL10B104KB8NNNC', 'HOUSE-104']);
    expect(await search({ value: '0u1', voltage: 17 })).toEqual(['CL10B104KB8NNNC']);
    expect(await search({ value: '0u1', dielectric: 'x5r' })).toEqual(['HOUSE-104']);
    expect(await search({ kind: 'RESISTOR', size: '0402', tolerance: 1 })).toEqual([
      'RC0402FR-071KL',
      'RC0402FR-0731K6L',
    ]);
    expect(await search({ kind: 'RESISTOR', value: '1000', power: '0.1' })).toEqual(['RC0603FR-071KL']);
    await expectRefusal(exchange.api.parts({ value: 'plenty' }), 'VALIDATION');
    expect((await exchange.api.partFilters()).kind).toEqual([
      { name: 'CAPACITOR', parts: 4 },
      { name: 'RESISTOR', parts: 4 },
    ]);
  });

  test('a consigned reel with no description is found by value, before parts that nobody sells', async () => {
    await offerPart(exchange, { mpn: 'RC0402JR-071KL', manufacturer: 'Yageo' }, ['0.01', 5000]);
    expect(await search({ q: '1k 0402' })).toEqual(['RC0402JR-071KL', 'RC0402FR-071KL']);
    expect(await search({ q: '1k 0402 1%', inStock: true })).toEqual([]);
  });

  test("an operator's correction outranks the MPN and every import, until it is cleared", async () => {
    const name = { mpn: 'CL05B103KB5NNNC', manufacturer: 'Samsung' };
    const { id } = await operator.catalogue.savePart.mutate({ ...name, value: '22n', voltage: '?' });
    await operator.catalogue.importFile.mutate(
      importForm(`MPN,Maker,Capacitance,Voltage,Tolerance\n${name.mpn},Samsung,47nF,25V,5%`),
    );
    const corrected = { value: 2.2e-8, voltage: null, tolerance: 5, size: '0402' };
    expect((await partNamed('22nF 0402')).parameters).toMatchObject(corrected);

    const stored = await operator.catalogue.part.query({ id });
    expect(stored).toMatchObject({ value: '22 nF', voltage: '?', uncorrected: { value: 4.7e-8 } });
    await operator.catalogue.savePart.mutate({ ...stored, package: 'C0402' });
    expect((await partNamed(name.mpn)).parameters).toMatchObject(corrected);

    const save = (fields: object) => operator.catalogue.savePart.mutate({ ...name, id, ...fields });
    expect((await expectConsoleRefusal(save({ value: '10 ohm' }), 'VALIDATION')).fields).toHaveProperty(
      'value',
    );
    await save({ value: '' });
    expect([await search({ q: '22nF' }), await search({ q: '47nF' })]).toEqual([[], [name.mpn]]);
    await save({ kind: 'NONE' });
    expect((await partNamed(name.mpn)).parameters).toBeNull();
  });

  test("a part's photo is public, outlives the purge and is not replaced by an import", async () => {
    const form = new FormData();
    form.set('file', await photoFile());
    form.set('isPublic', 'true');
    const { id: photo } = await operator.images.upload.mutate(form);
    const name = { mpn: 'PICTURED', manufacturer: 'Acme' };
    await expectConsoleRefusal(
      operator.catalogue.savePart.mutate({ ...name, photo: 'f'.repeat(32) }),
      'VALIDATION',
    );
    await operator.catalogue.savePart.mutate({ ...name, photo });
    await operator.catalogue.importFile.mutate(
      importForm('MPN,Maker,Image\nPICTURED,Acme,https://example.com/1.jpg'),
    );

    const { services } = exchange.running();
    await purgeUnusedUploads(services);
    expect(await services.database.prisma.upload.findMany()).toMatchObject([
      { id: photo, unusedSince: null },
    ]);
    expect((await exchange.api.siteImage({ id: (await partNamed('PICTURED')).photo })).size).toBeGreaterThan(
      0,
    );
  });

  test("a part's page names it in the HTML, and the sitemap lists it unless it is hidden", async () => {
    const get = (path: string) => fetch(exchange.url + path, { headers: { 'accept-language': 'en' } });
    const fields = { mpn: 'PAGE$&1', manufacturer: 'Acme', descriptionEn: '2" </script><b>wide' };
    const { id } = await operator.catalogue.savePart.mutate(fields);
    await offerPart(exchange, { mpn: fields.mpn }, ['0.25', 40]);
    const page = await (await get(`/part/${id}`)).text();
    expect(page).toMatch(/<title>PAGE\$&#38;1 Acme \| /);
    expect(page).not.toContain('<b>');
    expect(JSON.parse(/ld\+json">(.*?)<\/script>/.exec(page)?.[1] ?? '')).toMatchObject({
      '@type': 'Product',
      mpn: fields.mpn,
      description: expect.stringContaining(fields.descriptionEn),
      offers: [{ price: '0.25', priceCurrency: 'CNY' }],
    });
    for (const missing of ['999999', 'nothing', '99999999999']) {
      expect((await get(`/part/${missing}`)).status).toBe(404);
    }

    const sitemap = async () => (await get('/sitemap.xml')).text();
    expect(await (await get('/robots.txt')).text()).toContain(`Sitemap: ${exchange.url}/sitemap.xml`);
    expect(await sitemap()).toContain(`<loc>${exchange.url}/part/${id}</loc>`);
    await operator.catalogue.savePart.mutate({ ...fields, id, hidden: true });
    expect(await sitemap()).not.toContain(`/part/${id}<`);
  });

  test('parts that were stored without parameters gain them at the next start', async () => {
    await runSql(
      exchange.running().services.database,
      `UPDATE "Part" SET "kind" = NULL, "value" = NULL, "size" = NULL, "looseMpn" = ''; DROP TABLE "PartSearchState"`,
    );
    await exchange.restart();
    expect(await search({ q: '1k 0402' })).toEqual(['RC0402JR-071KL', 'RC0402FR-071KL']);
    expect((await partNamed('CL10B104KB8NNNC')).parameters).toMatchObject({ value: 1e-7, voltage: 50 });
    expect((await exchange.api.partFilters()).kind).toContainEqual({ name: 'RESISTOR', parts: 5 });
  });
});
