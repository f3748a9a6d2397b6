import type { SandboxMember } from '@partbook/contracts';
import { findByAccount } from '../../modules/accounts/members/members';
import type { Services } from '../../modules/services';
import { cancelAllOrders } from '../../modules/trading/orders/trading';
import { saveSandboxAsset } from '../listings';
import { createSandboxMember } from '../members';
import { HISTORY_MS, tradeHistory } from './history';
import { DEMO_ASSETS, DEMO_BALANCES, DEMO_MARKETS, DEMO_SIGN_IN, symbolOf } from './listings';
import type { BotIds } from './market-bot';
import { partHistory } from './parts/part-history';
import { listDemoParts, type PartBotIds } from './parts/seed-parts';
import { addDemoWants } from './parts/wants';
import { Random } from './random';

const PROGRESS_KEY = 'demo';
const BOT_FUNDS = '100000000000';

/**
 * Fills a new sandbox with demo data, and finishes the job if an earlier start was cut short.
 * Returns null for a sandbox that began empty, whose data is its developer's own.
 */
export async function seedDemo(services: Services): Promise<(BotIds & PartBotIds) | null> {
  const { database, views } = services;
  const { setting } = database.prisma;
  const progress = await setting.findUnique({ where: { key: PROGRESS_KEY } });
  if (!progress) {
    if (views.assets().length > 0) return null;
    await setting.create({ data: { key: PROGRESS_KEY, value: 'started' } });
  }

  if (progress?.value !== 'finished') {
    await createDemoData(services);
    await setting.update({ where: { key: PROGRESS_KEY }, data: { value: 'finished' } });
  }
  const bots = await demoBots(services);
  await addDemoWants(services, [bots.factory, bots.taker]);
  return bots;
}

async function createDemoData(services: Services): Promise<void> {
  const { clock, config } = services;
  const { offsetMs } = clock;
  const present = clock.now();
  // The writer's time never runs backwards, so even the listings are made in the past.
  clock.setTo(present - HISTORY_MS);
  try {
    await listDemoMarkets(services);
    const { password } = DEMO_SIGN_IN;
    await demoMember(services, {
      username: 'demo',
      password,
      fundPassword: password,
      balances: DEMO_BALANCES,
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
  const balances = Object.fromEntries(DEMO_ASSETS.map(({ unit }) => [unit, BOT_FUNDS]));
  const bots = {
    maker: await demoMember(services, { username: 'demo-maker', balances }),
    taker: await demoMember(services, { username: 'demo-taker', balances }),
    supplier: await demoMember(services, { username: 'demo-supplier', balances: { CNY: BOT_FUNDS } }),
    factory: await demoMember(services, { username: 'demo-factory', balances: { CNY: BOT_FUNDS } }),
  };
  // Otherwise the notices of its filled bids would crowd a newcomer's codes out of the inbox.
  await services.database.prisma.member.update({ where: { id: bots.factory }, data: { email: null } });
  return bots;
}

async function listDemoMarkets(services: Services): Promise<void> {
  for (const asset of DEMO_ASSETS) await saveSandboxAsset(services, asset);
  for (const market of DEMO_MARKETS) {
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
