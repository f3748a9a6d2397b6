import { siteSettingsSchema } from '@partbook/contracts';
import sharp from 'sharp';
import { expect } from 'vitest';
import { startExchange } from '../../src/testkit/index';
import { temporaryDirectory } from '../support/cli';
import { addOperator, expectConsoleRefusal } from '../support/console';
import { expectRefusal, openExchange, sqliteTest, test } from '../support/exchange';
import { DIGITAL_ASSETS, everythingPublished, YUAN } from '../support/site-words';

const PART = { manufacturer: 'Acme', mpn: 'EURO-1', quantity: '100', storageFeePerDay: '0.01' };

test('the first currency is the site’s, may change until a part is listed, and then prices everything', async () => {
  const exchange = await openExchange({ now: new Date('2031-05-05T04:00Z') });
  const { api } = exchange;
  const { assets, markets, catalogue } = await addOperator(exchange);
  const dollar = { unit: 'USD', name: 'Dollar', kind: 'CURRENCY', scale: 8 } as const;
  const euro = { ...dollar, unit: 'EUR', name: 'Euro' };
  await expectConsoleRefusal(assets.create.mutate({ ...dollar, scale: 2 }), 'VALIDATION');
  await assets.create.mutate(dollar);
  await assets.create.mutate(euro);
  expect(await api.site()).toMatchObject({ currency: 'USD', hasDigitalAssets: false });
  await assets.update.mutate({ ...euro, makeSiteCurrency: true });
  await catalogue.saveSettings.mutate({ vatRate: '0.19' });

  const seller = await exchange.addMember();
  const buyer = await exchange.addMember({ balances: { EUR: '119' } });
  const { symbol, unit } = await exchange.addLot(seller, PART);
  expect(symbol).toBe('EURO-1-B/EUR');
  await exchange.restart();
  await expectConsoleRefusal(assets.update.mutate({ ...dollar, makeSiteCurrency: true }), 'CONFLICT');
  const inDollars = { base: unit, quote: 'USD', priceScale: 2, amountScale: 0 };
  await expectConsoleRefusal(markets.create.mutate(inDollars), 'VALIDATION');

  await seller.api.addOrder({ symbol, direction: 'SELL', type: 'LIMIT_PRICE', price: '11.9', amount: '50' });
  const buy = (amount: string) =>
    buyer.api.buyBom({ requestId: `buy-${amount}`, lines: [{ symbol, amount, price: '11.9' }] });
  expect(await buy('10')).toMatchObject({ total: '119', vat: '19' });
  await exchange.clock.advance(86_400);
  expect(await seller.api.statement()).toMatchObject({ unit: 'EUR', closing: '118.1' });
  expect(await buyer.api.wallet({ coin: unit })).toMatchObject({ storageFee: '0.1' });
  expect(await (await seller.api.exportStorage()).text()).toContain('(EUR)');
  expect(await (await fetch(`${exchange.url}/part/1`)).text()).toContain('"priceCurrency":"EUR"');

  const warningsOf = async (price: string) => {
    const file = new File([`MPN;Qty;Price\nEURO-1;5;${price}`], 'stock.csv');
    const { warnings, lines } = await seller.api.readStockList({ file });
    expect(lines[0].price).toBe('1.5');
    return warnings.map(({ key }) => key);
  };
  expect(await warningsOf('1,50 €')).toEqual([]);
  expect(await warningsOf('¥1.50')).toEqual(['stockPriceCurrency']);

  await exchange.clock.advance(3600);
  const notices = JSON.stringify([await seller.api.notifications(), await buyer.api.notifications()]);
  expect(notices).toContain('€119.00');
  expect(notices).not.toMatch(YUAN);
});

sqliteTest('a sandbox keeps its currency, and refuses options that its data contradicts', async () => {
  const dataDir = temporaryDirectory();
  await expect(startExchange({ dataDir, currency: 'EURO' })).rejects.toThrow('ISO 4217');
  const first = await startExchange({ dataDir, currency: 'eur', partsOnly: true });
  await expectRefusal(first.api.sandboxAsset({ unit: 'BTC', scale: 8 }), 'VALIDATION');
  expect(await first.api.asset({ unit: 'EUR' })).toMatchObject({ kind: 'CURRENCY', scale: 8 });
  const member = await first.addMember();
  const offered = Object.entries(await member.api.receivingAccounts()).filter(([, account]) => account);
  expect(offered.map(([method]) => method)).toEqual(['BANK']);
  await first.stop();
  await expect(startExchange({ dataDir, currency: 'USD' })).rejects.toThrow('is in EUR, not USD');

  const again = await startExchange({ dataDir });
  expect(await again.api.site()).toMatchObject({ currency: 'EUR' });
  await again.api.sandboxAsset({ unit: 'BTC', scale: 8 });
  await again.stop();
  await expect(startExchange({ dataDir, partsOnly: true })).rejects.toThrow('has digital assets');
});

sqliteTest(
  'help, legal pages and the HTML follow the currency, the listings and the operator’s look',
  async () => {
    const exchange = await openExchange({ currency: 'EUR' });
    const read = async (path: string) => (await fetch(exchange.url + path)).text();
    const partsOnly = (await everythingPublished(exchange.url)) + (await read('/'));
    expect(partsOnly).toMatch(/€1,002[^]*欧元|欧元[^]*€1,002/);
    for (const unwanted of [DIGITAL_ASSETS, YUAN, /\{\/?(digital|cny|currency\w*)\}/])
      expect(partsOnly).not.toMatch(unwanted);
    expect(await exchange.api.helpArticles({ q: 'chain' })).toEqual([]);

    await exchange.api.sandboxAsset({ unit: 'BTC', scale: 8 });
    expect(await everythingPublished(exchange.url)).toMatch(
      /Depositing a digital asset[^]*## Digital assets/,
    );
    expect(await read('/')).toContain('电子元器件与数字资产交易所');

    const { site, images } = await addOperator(exchange);
    const wide = sharp({ create: { width: 90, height: 30, channels: 4, background: '#05f' } });
    const form = new FormData();
    form.set('file', new File([await wide.png().toBuffer()], 'logo.png'));
    form.set('isPublic', 'true');
    const logoImage = (await images.upload.mutate(form)).id;
    const look = siteSettingsSchema.parse({
      nameEn: 'A$&B',
      defaultLanguage: 'en',
      headlineEn: '</script>',
      logoImage,
    });
    await expectConsoleRefusal(site.save.mutate({ ...look, accentColour: 'red;' }), 'VALIDATION');
    await expectConsoleRefusal(site.save.mutate({ ...look, logoImage: '0'.repeat(32) }), 'VALIDATION');
    await site.save.mutate(look);
    const page = await read('/uc/money');
    expect(page).toMatch(/<html lang="en"[^]*<title>A\$&#38;B<\/title>/);
    expect(page).toContain('"headlineEn":"\\u003c/script>"');
    expect(page).not.toContain('favicon.svg');
    const { name, icons } = JSON.parse(await read('/manifest.webmanifest'));
    expect(name).toBe('A$&B');
    const icon = await (await fetch(exchange.url + icons[0].src)).arrayBuffer();
    expect(await sharp(icon).metadata()).toMatchObject({ width: 192, height: 192 });
  },
);
