import * as z from 'zod';
import { DAY_MS, MINUTE_MS } from '../schemas/resolution';
import {
  decimalSchema,
  figureSchema,
  fractionSchema,
  positiveDecimalSchema,
  symbolSchema,
  timeSchema,
} from '../schemas/primitives';
import type { EndpointGroup } from './endpoint';

const MOST_CANDLES = 50_000;
const MOST_PATH_PRICES = 10_000;
const MOST_STEPS = 1000;
const CANDLES_BODY_BYTES = 16 * 1024 * 1024;

const control = { method: 'POST', access: 'public' } as const;
const market = z.object({ symbol: symbolSchema });
const steps = z.int().min(1).max(MOST_STEPS).default(1);

const makerSchema = market.extend({
  /** The middle of its quotes. */
  price: figureSchema,
  spread: figureSchema,
  depth: z.int(),
  amount: figureSchema,
  paused: z.boolean(),
  intervalMs: z.int(),
  /** How many prices of its path are still ahead. */
  stepsLeft: z.int(),
});
export type Maker = z.infer<typeof makerSchema>;

const historySchema = z.object({
  candles: z.int(),
  /** The minutes of the first candle and of the last. */
  from: timeSchema,
  to: timeSchema,
  close: figureSchema,
});

export const sandboxMarketEndpoints = {
  sandboxMaker: {
    ...control,
    path: '/api/sandbox/maker',
    summary: 'Start a market maker, or change its terms. The demo bots leave its market alone',
    input: market.extend({
      /** The last price by default. */
      price: positiveDecimalSchema.optional(),
      /** Between the best bid and ask, and between levels, as a fraction of the price. */
      spread: fractionSchema.optional(),
      /** Levels on each side. */
      depth: z.int().min(1).max(100).optional(),
      /** On each level. */
      amount: positiveDecimalSchema.optional(),
      paused: z.boolean().optional(),
    }),
    output: makerSchema,
  },
  sandboxReadMaker: {
    method: 'GET',
    path: '/api/sandbox/maker',
    access: 'public',
    summary: "A market maker's terms, price and remaining path",
    input: market,
    output: makerSchema,
  },
  sandboxMakerPrice: {
    ...control,
    path: '/api/sandbox/maker/price',
    summary: 'Trade the market to a price, at once or through evenly spaced steps. It ends any path',
    input: market.extend({ price: positiveDecimalSchema, steps }),
    output: makerSchema,
  },
  sandboxMakerPath: {
    ...control,
    path: '/api/sandbox/maker/path',
    summary: 'Give the maker prices to follow, one in each interval or step',
    input: market.extend({
      prices: z.array(positiveDecimalSchema).min(1).max(MOST_PATH_PRICES),
      intervalMs: z.int().min(10).max(DAY_MS).optional(),
    }),
    output: makerSchema,
  },
  sandboxMakerPause: {
    ...control,
    path: '/api/sandbox/maker/pause',
    summary: 'Keep the maker from moving or refilling by itself. Its quotes stay',
    input: market,
    output: makerSchema,
  },
  sandboxMakerResume: {
    ...control,
    path: '/api/sandbox/maker/resume',
    summary: 'Let the maker move and refill by itself again',
    input: market,
    output: makerSchema,
  },
  sandboxMakerStep: {
    ...control,
    path: '/api/sandbox/maker/step',
    summary: "Go to the path's next price, if there is one, and refill the quotes",
    input: market.extend({ steps }),
    output: makerSchema,
  },
  sandboxMakerStop: {
    ...control,
    path: '/api/sandbox/maker/stop',
    summary: "Cancel the maker's quotes, and remove it",
    input: market,
    output: z.null(),
  },
  sandboxHistory: {
    ...control,
    path: '/api/sandbox/history',
    summary: 'Give a market a random past up to now: a candle for each minute. One seed gives one history',
    input: market.extend({
      /** Where it ends. */
      price: positiveDecimalSchema,
      minutes: z
        .int()
        .min(1)
        .max(MOST_CANDLES)
        .default(DAY_MS / MINUTE_MS),
      /** The sandbox's own by default. */
      seed: z.int32().optional(),
      /** The deviation of one day's change, as a fraction. */
      volatility: z.number().min(0).max(1).default(0.03),
    }),
    output: historySchema,
  },
  sandboxCandles: {
    ...control,
    path: '/api/sandbox/history/candles',
    summary: "Add your own candles, oldest first, after the market's last one and no later than now",
    bodyBytes: CANDLES_BODY_BYTES,
    input: market.extend({
      candles: z
        .array(
          z.object({
            time: timeSchema,
            open: positiveDecimalSchema,
            high: positiveDecimalSchema,
            low: positiveDecimalSchema,
            close: positiveDecimalSchema,
            volume: decimalSchema,
          }),
        )
        .min(1)
        .max(MOST_CANDLES),
    }),
    output: historySchema,
  },
} as const satisfies EndpointGroup;
