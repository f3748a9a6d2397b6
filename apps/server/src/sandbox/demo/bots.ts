import { MINUTE_MS } from '@partbook/contracts';
import { presentTicker } from '../../feed/present/ticker';
import { cancelAllOrders } from '../../modules/orders/trading';
import type { Services } from '../../modules/services';
import { repeat, type Stop } from '../../platform/repeat';
import { DEMO_MARKETS, symbolOf } from './listings';
import { MarketBot, type BotIds } from './market-bot';
import { PartBot } from './parts/part-bot';
import { demoBooks, type PartBotIds } from './parts/seed-parts';
import { PriceWalk } from './price-walk';
import { Random } from './random';

const STEP_MS = 1000;
const STEPS_A_RESTOCK = 5;

/** Nothing is ever pruned from the ledger, so the bots rest when nobody is watching. */
const REST_AFTER_MS = 10 * MINUTE_MS;

/** Fills the demo books before it returns, and then keeps them moving. */
export async function startBots(
  services: Services,
  ids: BotIds & PartBotIds,
  msSinceLastVisit: () => number,
): Promise<Stop> {
  const { views, clock, config, logger } = services;
  const random = new Random(config.seed + 1);
  const bots = DEMO_MARKETS.map((market) => {
    const lastPrice = presentTicker(views.market(symbolOf(market)), clock.now()).close;
    return new MarketBot(services, ids, new PriceWalk(market, random, lastPrice ?? undefined), random);
  });
  const books = demoBooks(await services.catalogue.current());
  const partBot = new PartBot(services, ids, books, new Random(config.seed + 3));
  let steps = 0;
  const step = async (): Promise<void> => {
    if (msSinceLastVisit() >= REST_AFTER_MS) return;
    await Promise.all(bots.map((bot) => bot.step(STEP_MS)));
    if (steps % STEPS_A_RESTOCK === 0) await partBot.step();
    steps += 1;
  };

  await cancelAllOrders(services, ids.maker);
  await step();
  return repeat('The demo bots', STEP_MS, logger, step);
}
