import { LIMITS } from '@partbook/contracts';
import { SetMap } from '../../feed/set-map';
import type { Steps, TimeSlicer } from '../../feed/time-slicer';
import type { Services } from '../../modules/services';
import { chunksOf } from '../../platform/time-slices';
import type { Commit } from '../../writer/events';
import type { TickerEvent } from './ticker-events';

type Listener = (json: string) => void;

/** The all-market arrays. Our feed's list has only the busiest markets, and these have every one that traded. */
export class AllTickers {
  private readonly listenersOf = new SetMap<TickerEvent, Listener>();
  private traded = new Set<string>();

  constructor(
    private readonly services: Services,
    private readonly slicer: TimeSlicer,
  ) {}

  /** Returns what ends it. */
  listen(event: TickerEvent, listener: Listener): () => void {
    this.listenersOf.add(event, listener);
    return () => this.listenersOf.delete(event, listener);
  }

  gather({ trades }: Commit): void {
    for (const { symbol } of trades) this.traded.add(symbol);
  }

  /** Sends the tickers of the markets that have traded since the last call. */
  async flush(): Promise<void> {
    const symbols = [...this.traded];
    this.traded = new Set();
    if (symbols.length === 0) return;
    for (const event of this.listenersOf.keys()) await this.slicer.run(this, this.send(event, symbols));
  }

  private *send(event: TickerEvent, symbols: string[]): Steps {
    const { views, clock } = this.services;
    for (const some of chunksOf(symbols, LIMITS.socketMessageRecords)) {
      const tickers: string[] = [];
      for (const symbol of some) {
        tickers.push(JSON.stringify(event(views.market(symbol), clock.now())));
        yield;
      }
      const json = `[${tickers.join(',')}]`;
      for (const listener of this.listenersOf.get(event)) {
        listener(json);
        yield;
      }
    }
  }
}
