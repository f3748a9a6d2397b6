import { MINUTE_MS, periodStart, type OutputOf, type sandboxMarketEndpoints } from '@partbook/contracts';
import type * as z from 'zod';
import { greater, lesser } from '../../core/money';
import type { ImportedCandle } from '../../core/trading/import-candles';
import type { Services } from '../../modules/services';
import { invalidField } from '../../platform/app-error';
import { mapInSlices } from '../../platform/time-slices';
import { Random } from '../random';
import { Grid } from './grid';
import { randomCandles } from './random-candles';

type Endpoints = typeof sandboxMarketEndpoints;
type History = OutputOf<'sandboxHistory'>;

/** In 1973. A time that counts seconds by mistake is below it. */
const EARLIEST_TIME = 1e11;

/** It ends with the last whole minute. */
export function addRandomHistory(
  services: Services,
  { symbol, price, minutes, seed, volatility }: z.output<Endpoints['sandboxHistory']['input']>,
): Promise<History> {
  const { views, clock, config } = services;
  const { rules, day } = views.market(symbol);
  const grid = new Grid(rules);
  const close = grid.readPrice('price', price);
  const from = periodStart(clock.now(), '1m') - minutes * MINUTE_MS;
  if (from < 0) throw invalidField('minutes', { key: 'invalid' });
  const stretch = { from, minutes, close, dailyVolatility: volatility, volume: grid.usualAmount(close) };
  const open = day.lastPrice ?? undefined;
  return store(services, grid, randomCandles(grid, new Random(seed ?? config.seed), { ...stretch, open }));
}

export async function addOwnCandles(
  services: Services,
  { symbol, candles }: z.output<Endpoints['sandboxCandles']['input']>,
): Promise<History> {
  const grid = new Grid(services.views.market(symbol).rules);
  const read = await mapInSlices([...candles.entries()], ([index, candle]): ImportedCandle => {
    if (candle.time < EARLIEST_TIME)
      throw invalidField(`candles.${index}.time`, { key: 'candleTimeInSeconds' });
    const priceOf = (field: 'open' | 'high' | 'low' | 'close'): bigint =>
      grid.readPrice(`candles.${index}.${field}`, candle[field]);
    const [open, high, low, close] = [priceOf('open'), priceOf('high'), priceOf('low'), priceOf('close')];
    if (high < greater(open, close) || low > lesser(open, close))
      throw invalidField(`candles.${index}`, { key: 'candleOutOfRange' });
    const volume = grid.readAmount(`candles.${index}.volume`, candle.volume, grid.rules.baseScale);
    return {
      time: candle.time,
      open: String(open),
      high: String(high),
      low: String(low),
      close: String(close),
      volume: String(volume),
      trades: volume > 0n ? 1 : 0,
    };
  });
  return store(services, grid, read);
}

async function store({ commands }: Services, grid: Grid, candles: ImportedCandle[]): Promise<History> {
  await commands.send('importCandles', { symbol: grid.rules.symbol, candles });
  const [first, last] = [candles[0], candles.at(-1)];
  return {
    candles: candles.length,
    from: periodStart(first?.time ?? 0, '1m'),
    to: periodStart(last?.time ?? 0, '1m'),
    close: grid.formatPrice(BigInt(last?.close ?? 0)),
  };
}
