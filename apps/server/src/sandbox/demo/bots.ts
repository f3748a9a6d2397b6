import type { Services } from '../../modules/services';
import { cancelAllOrders } from '../../modules/trading/orders/trading';
import type { LeaderTask } from '../../platform/leader-tasks';
import { repeat } from '../../platform/repeat';
import { presentTicker } from '../../presenters/ticker';
import { BotPace, STEP_MS } from './bot-pace';
import { demoMarkets, symbolOf } from './listings';
import { MarketBot, type BotIds } from './market-bot';
import { PartBot } from './parts/part-bot';
import { demoBooks, type PartBotIds } from './parts/seed-parts';
import { PriceWalk } from './price-walk';
import { Random } from './random';

const STEPS_A_RESTOCK = 5;

type Step = () => Promise<void>;

/** Fills the demo books as it starts, and then keeps them moving. Two sets of bots would double every book. */
export function botsTask(
  services: Services,
  ids: BotIds & PartBotIds,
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
      await step();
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
  const bots = demoMarkets(views)
    .filter((market) => views.findMarket(symbolOf(market)))
    .map((market) => {
      const lastPrice = presentTicker(views.market(symbolOf(market)), clock.now()).close;
      return new MarketBot(services, ids, new PriceWalk(market, random, lastPrice ?? undefined), random);
    });
  const books = await demoBooks(services);
  const partBot = new PartBot(services, ids, books, new Random(config.seed + 3));
  await cancelAllOrders(services, ids.maker);
  let steps = 0;
  return async () => {
    await Promise.all(bots.map((bot) => bot.step(STEP_MS)));
    if (steps % STEPS_A_RESTOCK === 0) await partBot.step();
    steps += 1;
  };
}
