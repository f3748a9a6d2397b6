import type { Services } from '../../modules/services';
import { cancelAllOrders } from '../../modules/trading/orders/trading';
import type { LeaderTask } from '../../platform/leader-tasks';
import { repeat } from '../../platform/repeat';
import { presentTicker } from '../../presenters/ticker';
import type { Makers, Steering } from '../market/makers';
import { BotPace, STEP_MS } from './bot-pace';
import { demoMarkets, symbolOf, type DemoMarket } from './listings';
import { MarketBot, unlessRefused, type BotIds } from './market-bot';
import { fillMinutes } from './minutes';
import { PartBot } from './parts/part-bot';
import { demoBooks, type PartBotIds } from './parts/seed-parts';
import { PriceWalk } from './price-walk';
import { Random } from '../random';

const STEPS_A_RESTOCK = 5;

const NO_STEERING: Steering = { steered: new Set(), released: [] };

type Step = (steering?: Steering) => Promise<void>;

/** Fills the demo books as it starts, and then keeps them moving. Two sets of bots would double every book. */
export function botsTask(
  services: Services,
  ids: BotIds & PartBotIds,
  makers: Makers,
  msSinceLastVisit: () => number,
): LeaderTask {
  const pace = new BotPace();
  const msSinceLastOrder = watchOrders(services, Object.values(ids));
  return async () => {
    const { logger } = services;
    let step: Step | undefined;
    async function work(): Promise<void> {
      if (!pace.takeStep({ msSinceVisit: msSinceLastVisit(), msSinceOrder: msSinceLastOrder() })) return;
      step ??= await prepareBots(services, ids);
      await makers.apart(step);
    }
    await work().catch((error: unknown) => logger.error({ err: error }, 'The demo bots cannot start yet'));
    return repeat('The demo bots', STEP_MS, logger, work);
  };
}

/** Returns a reading of the milliseconds since anyone but a bot placed an order. */
export function watchOrders({ views }: Services, botIds: number[]): () => number {
  let lastOrderTime = -Infinity;
  views.events.subscribe((event) => {
    if (event.type !== 'applied') return;
    const { orders, firstOrderId } = event.commit;
    if (orders.some(({ id, memberId }) => id >= firstOrderId && !botIds.includes(memberId)))
      lastOrderTime = Date.now();
  });
  return () => Date.now() - lastOrderTime;
}

export async function prepareBots(services: Services, ids: BotIds & PartBotIds): Promise<Step> {
  const { views, clock, config } = services;
  const random = new Random(config.seed + 1);
  // An operator may have listed a digital asset of their own in a parts-only demo.
  const markets = demoMarkets(views).filter((market) => views.findMarket(symbolOf(market)));
  const bots = new Map<string, MarketBot>();
  const books = await demoBooks(services);
  const partBot = new PartBot(services, ids, books, new Random(config.seed + 3));
  await cancelAllOrders(services, ids.maker);

  async function stepIn(market: DemoMarket): Promise<void> {
    const symbol = symbolOf(market);
    let bot = bots.get(symbol);
    if (!bot) {
      const lastPrice = presentTicker(views.market(symbol), clock.now()).close;
      bot = new MarketBot(services, ids, new PriceWalk(market, random, lastPrice ?? undefined), random);
      bots.set(symbol, bot);
    }
    // The minutes in which the bots rested, or the sandbox was stopped.
    await unlessRefused(fillMinutes(services, market, random, { end: clock.now() }));
    await bot.step(STEP_MS);
  }

  let steps = 0;
  return async ({ steered, released } = NO_STEERING) => {
    // A new bot begins at the price that the test's maker left.
    for (const symbol of released) bots.delete(symbol);
    await Promise.all(markets.filter((market) => !steered.has(symbolOf(market))).map(stepIn));
    if (steps % STEPS_A_RESTOCK === 0) await partBot.step(steered);
    steps += 1;
  };
}
