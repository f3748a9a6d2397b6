import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import iconv from 'iconv-lite';
import { beforeAll, expect } from 'vitest';
import { runCli, temporaryDirectory } from '../support/cli';
import { addOperator, expectConsoleRefusal } from '../support/console';
import type { ConsoleClient } from '../support/console-client';
import { suite, test } from '../support/exchange';
import { importForm } from '../support/parts';
import { useExchange } from '../support/trading';

suite('importing a catalogue', () => {
  const exchange = useExchange();
  let operator: ConsoleClient;
  const partsFound = async (q: string) => (await exchange.api.parts({ q })).content;
  const importFile = (path: string) =>
    runCli(['catalogue', 'import', path, '--data', exchange.dataDir], exchange.env);

  beforeAll(async () => {
    operator = await addOperator(exchange);
  });

  test('the command streams a long file beside the server, and lists the rows that it leaves out', async () => {
    // The file is too long to be read whole, and only its end shows that it is GBK.
    const padded = Array.from({ length: 300 }, (_unused, row) => `LONG${row};Acme;;${'x'.repeat(1000)}`);
    const lines = ['MPN;Maker;Description;Note', ...padded, 'ORPHAN;;;', 'LAST;Acme;"线性稳压器; 低噪声";'];
    const path = join(temporaryDirectory(), 'parts.csv');
    writeFileSync(path, iconv.encode(lines.join('\r\n'), 'gbk'));

    const { status, stdout, stderr } = await importFile(path);
    expect(status).toBe(0);
    expect(stderr).toContain('100%');
    expect(stdout).toMatch(
      /^Left out row 302, ORPHAN, .*\nAdded: 301\. Updated: 0\. Unchanged: 0\. Rows left out: 1\./,
    );
    expect(await partsFound('低噪声')).toMatchObject([{ mpn: 'LAST' }]);
  });

  test("the command reads jlcparts' database, where mfr is the MPN", async () => {
    const path = join(temporaryDirectory(), 'cache.sqlite3');
    const extra = {
      attributes: { Capacitance: '4.7nF', 'Voltage Rated': '100V', 'Operating Temperature': '-55℃~+125℃' },
      images: [{ small: 'https://example.com/small.jpg', big: 'https://example.com/big.jpg' }],
    };
    const database = new Sqlite(path);
    database.exec(`CREATE TABLE components (lcsc, category, subcategory, mfr, package, manufacturer, extra, jlc_extra);
      CREATE VIEW v_components AS SELECT * FROM components`);
    database
      .prepare(
        `INSERT INTO components VALUES (1234, 'Capacitors', 'MLCC', 'JX472', '0805', 'Jinx', ?, '{"rohs":true}')`,
      )
      .run(JSON.stringify(extra));
    database.close();

    expect(await importFile(path)).toMatchObject({ status: 0 });
    expect(await partsFound('C1234')).toMatchObject([
      {
        mpn: 'JX472',
        brand: 'Jinx',
        parameters: { kind: 'CAPACITOR', value: 4.7e-9, size: '0805', voltage: 100 },
        attributes: [{ name: 'Operating Temperature' }],
        rohs: true,
        photo: 'https://example.com/big.jpg',
      },
    ]);
  });

  test("columns give a passive's parameters, and any other part's attributes", async () => {
    const file = `MPN,Maker,Category,Package,Capacitance (nF),Voltage,RoHS,MSL,Lifecycle,Attribute: Colour
COL-1,Acme,Ceramic capacitors,0402,2.2,50,Yes,Level 2a,Not for new designs,
COL-2,Acme,Electrolytic capacitors,Radial,470,63V,Non-compliant,Vendor undefined,停产,Blue
CL05B222KB5NNNC,Samsung,Ceramic capacitors,0402,lots,,,,,`;
    expect(await operator.catalogue.importFile.mutate(importForm(file))).toMatchObject({
      added: 2,
      faulty: 1,
    });
    expect(await partsFound('COL-')).toMatchObject([
      {
        parameters: { value: 2.2e-9, voltage: 50 },
        attributes: [],
        rohs: true,
        msl: '2a',
        lifecycle: 'NRND',
      },
      {
        parameters: null,
        attributes: [{ value: '470' }, { value: '63V' }, { value: 'Vendor undefined' }, { name: 'Colour' }],
        rohs: false,
        msl: '',
        lifecycle: 'OBSOLETE',
      },
    ]);
  });

  test('a column of kinds does not make a chip passive of a tantalum capacitor', async () => {
    const file = `MPN,Maker,Kind,Description,Package,Value
KIND-1,Acme,Capacitor,,1206,6.8uF
KIND-2,Acme,Capacitor,Tantalum,1206,6.8uF`;
    await operator.catalogue.importFile.mutate(importForm(file));
    expect(await partsFound('KIND-')).toMatchObject([
      { parameters: { value: 6.8e-6 } },
      { parameters: null },
    ]);
  });

  test("the console imports in the background, and its preview's counts are the result's", async () => {
    const imports = operator.catalogueImports;
    await operator.catalogue.savePart.mutate({ mpn: 'SAME', manufacturer: 'Acme' });
    await operator.catalogue.savePart.mutate({ mpn: 'KNOWN', manufacturer: 'Acme' });
    // Three rows name one part of a maker that the catalogue does not have yet.
    const file = new Blob([
      'MPN,Maker,中文品牌,Package\nTWICE,Newco,新科,\nSAME,Acme,,\nKNOWN,Acme,,SOT-23\ntwice,新科,,DIP-8\nTWICE,NEWCO Inc.,,\n=BAD,,,',
    ]);
    const { id } = await imports.create.mutate({ fileName: 'parts.csv', fileBytes: file.size });
    function sendPiece(offset: number, end: number) {
      const form = new FormData();
      form.set('id', String(id));
      form.set('offset', String(offset));
      form.set('piece', file.slice(offset, end));
      return imports.upload.mutate(form);
    }
    async function until(status: string) {
      await expect
        .poll(async () => (await imports.one.query({ id })).status, { timeout: 50_000 })
        .toBe(status);
      return imports.one.query({ id });
    }

    await sendPiece(0, 30);
    await expectConsoleRefusal(imports.check.mutate({ id, options: {} }), 'CONFLICT');
    await sendPiece(0, 30);
    await sendPiece(30, file.size);
    await imports.check.mutate({ id, options: {} });
    const { run, report } = await until('CHECKED');
    expect(report?.counts).toEqual({ added: 1, updated: 1, unchanged: 1, faulty: 1 });
    expect(await partsFound('TWICE')).toEqual([]);

    await expectConsoleRefusal(imports.start.mutate({ id, run: run - 1 }), 'CONFLICT');
    await imports.start.mutate({ id, run });
    expect((await until('DONE')).report).toEqual(report);
    expect(await partsFound('TWICE')).toMatchObject([{ brand: 'Newco', package: 'DIP-8' }]);
    expect(await imports.leftOut.query({ id })).toMatch(/^"?7"?,"?'=BAD/m);
  });
});
