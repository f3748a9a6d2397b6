import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { fillArticleText } from '@partbook/contracts';
import { expect } from 'vitest';
import { uploadsDirectory } from '../../src/modules/site/uploads/uploads';
import { restore } from '../../src/platform/backup/restore';
import { clientFor } from '../../src/testkit/clients';
import { temporaryDirectory } from '../support/cli';
import { databaseEnvironment, openExchange, test } from '../support/exchange';
import { DIGITAL_ASSETS } from '../support/site-words';

// scripts/record-release.mjs made each of these with the release itself.
const RELEASES = join(import.meta.dirname, '../releases');

/** A restore builds the database as the release left it, and starting the server then migrates it. */
async function upgraded(version: string) {
  const recording = JSON.parse(
    gunzipSync(readFileSync(join(RELEASES, version, 'recording.json.gz'))).toString(),
  );
  const { secretKey, time } = recording;
  const dataDir = temporaryDirectory();
  const database = await databaseEnvironment();
  const files = {
    dataDirectory: dataDir,
    uploadsDirectory: uploadsDirectory(dataDir),
    url: database.DATABASE_URL,
  };
  const settings = { sandboxClock: JSON.stringify({ offsetMs: time - Date.now() }) };
  await restore(join(RELEASES, version, 'exchange.backup'), files, { secretKey, settings });
  const exchange = await openExchange({ dataDir, env: { ...database, PARTBOOK_SECRET_KEY: secretKey } });
  // An operator's session ages by the real time, which the sandbox's clock cannot turn back.
  const { prisma } = exchange.running().services.database;
  await prisma.operatorSession.updateMany({ data: { lastSeenTime: Date.now() } });
  return { exchange, ...recording };
}

/** The recorded providers are sign-in names, which stored lots no longer show. */
function withoutProviders(body: unknown) {
  return JSON.parse(JSON.stringify(body), (key, value) => (key === 'provider' ? '' : value));
}

test.each(readdirSync(RELEASES))(
  'the data of version %s opens whole, and goes on from where it was',
  async (version) => {
    const { exchange, tokens, replies } = await upgraded(version);
    expect(await exchange.api.sandboxAudit()).toEqual({ ok: true, problems: [] });
    for (const { path, token, body } of replies) {
      const reply = await fetch(exchange.url + path, { headers: { 'x-auth-token': token } });
      expect(await reply.json(), path).toMatchObject(withoutProviders(body));
    }

    expect(await exchange.api.site()).toMatchObject({ currency: 'CNY', hasDigitalAssets: true });
    const articles = await exchange.running().services.database.prisma.article.findMany();
    const partsOnly = { currency: 'CNY', hasDigitalAssets: false };
    const texts = articles
      .filter(({ titleEn }) => !titleEn.startsWith('{digital}'))
      .flatMap((row) => [row.titleZh, row.titleEn, row.bodyZh, row.bodyEn]);
    expect(texts.length).toBeGreaterThan(40);
    expect(fillArticleText(texts.join('\n'), partsOnly, 'en')).not.toMatch(DIGITAL_ASSETS);

    const [seller, buyer, debtor] = ['seller', 'buyer', 'debtor'].map((name) =>
      clientFor(exchange.url, tokens[name]),
    );
    const terms = { symbol: 'DEMO-1-B/CNY', type: 'LIMIT_PRICE', price: '2' } as const;
    const repeated = await seller.addOrder({
      ...terms,
      direction: 'SELL',
      amount: '60',
      clientOrderId: 'part-ask',
    });
    expect(repeated).toMatchObject({ orderId: '1', tradedAmount: '20' });

    // Three nights were billed before the upgrade. The seller has 80 pieces that pay, and then 70.
    expect(await seller.wallet({ coin: 'CNY' })).toMatchObject({ available: '1037.6' });
    await exchange.api.sandboxClock({ advanceSeconds: 86_400 });
    await buyer.addOrder({ ...terms, direction: 'BUY', amount: '10' });
    await exchange.api.sandboxClock({ advanceSeconds: 86_400 });
    expect(await seller.wallet({ coin: 'CNY' })).toMatchObject({ available: '1056.1' });
    expect(await debtor.wallet({ coin: 'DEMO-1-B' })).toMatchObject({ storageFee: '4' });
    expect(await debtor.wallet({ coin: 'DEMO-2-B' })).toMatchObject({ storageFee: '4.5' });
  },
);
