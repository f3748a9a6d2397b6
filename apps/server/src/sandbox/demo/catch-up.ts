import { periodStart } from '@partbook/contracts';
import type { Services } from '../../modules/services';
import type { Makers } from '../market/makers';
import { Random } from '../random';
import { demoMarkets, symbolOf } from './listings';
import { unlessRefused } from './market-bot';
import { fillMinutes } from './minutes';

/**
 * Returns what a visitor waits for: the candles of the minutes in which the bots rested, or that the clock skipped.
 * Candles only go after the last one, so an order that traded before them would leave a gap for good.
 */
export function catchingUp(services: Services, makers: Makers): () => Promise<void> {
  const { views, clock, config, logger } = services;
  const random = new Random(config.seed + 4);

  async function fill(end: number): Promise<void> {
    const steered = await makers.steered();
    for (const market of demoMarkets(views)) {
      const symbol = symbolOf(market);
      if (views.findMarket(symbol) && !steered.has(symbol))
        await unlessRefused(fillMinutes(services, market, random, { end }));
    }
  }

  let filledUntil = 0;
  let filled = Promise.resolve();
  return () => {
    const minute = periodStart(clock.now(), '1m');
    if (minute === filledUntil) return filled;
    filledUntil = minute;
    filled = filled
      .then(() => fill(minute))
      .catch((error: unknown) => logger.error({ err: error }, "The demo's candles could not be filled in"));
    return filled;
  };
}
