import type { Client, InputOf, Maker, OutputOf } from '@partbook/contracts';

/** Each has taken full effect when it resolves: its trades are made, and the stops that they reached have run. */
export interface MakerControls {
  /** Jumps there, or trades through `steps` evenly spaced prices. It ends any path. */
  setPrice: (price: string, options?: { steps?: number }) => Promise<Maker>;
  /** Sets the prices to go through: one in each interval, or while it is paused one in each `step`. */
  follow: (prices: string[], options?: { intervalMs?: number }) => Promise<Maker>;
  pause: () => Promise<Maker>;
  resume: () => Promise<Maker>;
  step: (steps?: number) => Promise<Maker>;
  read: () => Promise<Maker>;
  /** Cancels its quotes. */
  stop: () => Promise<null>;
}

export async function addMaker(api: Client, terms: InputOf<'sandboxMaker'>): Promise<MakerControls> {
  const { symbol } = await api.sandboxMaker(terms);
  return {
    setPrice: (price, options) => api.sandboxMakerPrice({ ...options, symbol, price }),
    follow: (prices, options) => api.sandboxMakerPath({ ...options, symbol, prices }),
    pause: () => api.sandboxMakerPause({ symbol }),
    resume: () => api.sandboxMakerResume({ symbol }),
    step: (steps) => api.sandboxMakerStep({ symbol, steps }),
    read: () => api.sandboxReadMaker({ symbol }),
    stop: () => api.sandboxMakerStop({ symbol }),
  };
}

export type HistoryOptions = InputOf<'sandboxHistory'> | InputOf<'sandboxCandles'>;

export function addHistory(api: Client, history: HistoryOptions): Promise<OutputOf<'sandboxHistory'>> {
  return 'candles' in history ? api.sandboxCandles(history) : api.sandboxHistory(history);
}
