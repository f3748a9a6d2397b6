import type { SandboxMember } from '@partbook/contracts';
import { findByAccount } from '../../modules/accounts/members/members';
import type { Services } from '../../modules/services';
import { cancelAllOrders } from '../../modules/trading/orders/trading';
import { listCurrency, saveSandboxAsset } from '../listings';
import { createSandboxMember } from '../members';
import { HISTORY_MS, tradeHistory } from './history';
import {
  DEMO_CURRENCY_RULES,
  DEMO_DIGITAL_ASSETS,
  DEMO_DIGITAL_BALANCES,
  DEMO_FUNDS,
  DEMO_SIGN_IN,
  demoMarkets,
  symbolOf,
} from './listings';
import type { BotIds } from './market-bot';
import { partHistory } from './parts/part-history';
import { listDemoParts, type PartBotIds } from './parts/seed-parts';
import { addDemoWants } from './parts/wants';
import { Random } from '../random';

export const PROGRESS_KEY = 'demo';
const BOT_FUNDS = '100000000000';

/**
 * Fills a new sandbox with demo data, and finishes the job if an earlier start was cut short.
 * Returns null for a sandbox that began empty, whose data is its developer's own.
 */
export async function seedDemo(
  services: Services,
  currency = services.views.currency,
): Promise<(BotIds & PartBotIds) | null> {
  const { database, views } = services;
  const { setting } = database.prisma;
  const progress = await setting.findUnique({ where: { key: PROGRESS_KEY } });
  if (!progress) {
    if (views.assets().length > 0) return null;
    await setting.create({ data: { key: PROGRESS_KEY, value: 'started' } });
  }

  if (progress?.value !== 'finished') {
    await createDemoData(services, currency);
    await setting.update({ where: { key: PROGRESS_KEY }, data: { value: 'finished' } });
  }
  const bots = await demoBots(services);
  await addDemoWants(services, [bots.factory, bots.taker]);
  return bots;
}

async function createDemoData(services: Services, currency: string): Promise<void> {
  const { clock, config, views } = services;
  const { offsetMs } = clock;
  const present = clock.now();
  // The writer's time never runs backwards, so even the listings are made in the past.
  clock.setTo(present - HISTORY_MS);
  try {
    await listCurrency(services, { unit: currency, ...DEMO_CURRENCY_RULES });
    if (!config.partsOnly) await listDemoMarkets(services);
    const { password } = DEMO_SIGN_IN;
    await demoMember(services, {
      username: 'demo',
      password,
      fundPassword: password,
      balances: { [currency]: DEMO_FUNDS, ...(views.hasDigitalAssets && DEMO_DIGITAL_BALANCES) },
    });
    const bots = await demoBots(services);
    await cancelAllOrders(services, bots.maker);
    const books = await listDemoParts(services, bots);
    const tradeParts = partHistory(services, bots, books, new Random(config.seed + 2));
    await tradeHistory(services, bots, new Random(config.seed), present, tradeParts);
  } finally {
    clock.offsetMs = offsetMs;
  }
}

async function demoBots(services: Services): Promise<BotIds & PartBotIds> {
  const { views } = services;
  const money = { [views.currency]: BOT_FUNDS };
  const listed = DEMO_DIGITAL_ASSETS.filter(({ unit }) => views.findAsset(unit));
  const balances = { ...money, ...Object.fromEntries(listed.map(({ unit }) => [unit, BOT_FUNDS])) };
  const bots = {
    maker: await demoMember(services, { username: 'demo-maker', balances }),
    taker: await demoMember(services, { username: 'demo-taker', balances }),
    supplier: await demoMember(services, { username: 'demo-supplier', balances: money }),
    factory: await demoMember(services, { username: 'demo-factory', balances: money }),
  };
  // Otherwise the notices of its filled bids would crowd a newcomer's codes out of the inbox.
  await services.database.prisma.member.update({ where: { id: bots.factory }, data: { email: null } });
  return bots;
}

async function listDemoMarkets(services: Services): Promise<void> {
  for (const asset of DEMO_DIGITAL_ASSETS) await saveSandboxAsset(services, asset);
  for (const market of demoMarkets(services.views)) {
    if (!services.views.findMarket(symbolOf(market)))
      await services.commands.send('createMarket', market.rules);
  }
}

async function demoMember(
  services: Services,
  member: Omit<SandboxMember, 'verified' | 'ageDays'>,
): Promise<number> {
  const existing = await findByAccount(services, member.username);
  return (existing ?? (await createSandboxMember(services, { ...member, verified: true, ageDays: 0 }))).id;
}
