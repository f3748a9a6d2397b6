import { MINUTE_MS } from '@partbook/contracts';
import { scanByKey } from '../../../platform/database/scan';
import { repeat, type Stop } from '../../../platform/repeat';
import { mapInSlices } from '../../../platform/time-slices';
import type { ViewEvent } from '../../../views/views';
import type { Services } from '../../services';
import { BoughtPieces } from './bought';
import { listingsOfUnits } from './catalogue-parts';
import { findMatches } from './matches';
import { keysOf } from './naming';
import { isNews, tellMember } from './notices';
import { scanOpenWants, scanWantsOfKeys, type OpenWant } from './open-wants';

const PASS_MS = 500;
/** A notice waits for a pause in the member's news, so that a seller's whole list makes one, but no longer than this. */
const PAUSE_MS = 1000;
const LONGEST_GATHERING_MS = 30_000;
/** Catches what no commit shows, such as a maker's new alias or a part's corrected value. */
const SWEEP_MS = 5 * MINUTE_MS;

interface Waiting {
  wantIds: Set<number>;
  dueTime: number;
  latestTime: number;
}

/** Tells members when their wants can be bought. It runs where the writer does. */
export function watchWants(services: Services): Stop {
  const stopping = new AbortController();
  const watch = new WantWatch(services, new BoughtPieces(services), stopping.signal);
  const unsubscribe = services.views.events.subscribe((event) => watch.note(event));
  const stop = repeat('Matching wants', PASS_MS, services.logger, () => watch.pass());
  return () => {
    stopping.abort();
    unsubscribe();
    return stop();
  };
}

/**
 * News is the difference between the books and what each want was last told, and both are stored. Memory only
 * says where to look first, so the sweep that follows a start or a failure finds all that it held.
 */
class WantWatch {
  private changedUnits = new Set<string>();
  private hasTrades = false;
  private sweepTime = 0;
  private readonly waiting = new Map<number, Waiting>();

  constructor(
    private readonly services: Services,
    private readonly bought: BoughtPieces,
    private readonly signal: AbortSignal,
  ) {}

  /** Orders wait for this, so it only takes notes. */
  note(event: ViewEvent): void {
    if (event.type === 'reset') {
      this.sweepTime = 0;
      return;
    }
    const { offers, lots, markets, tradeLots } = event.commit;
    for (const { symbol } of offers) this.changedUnits.add(symbol.slice(0, symbol.indexOf('/')));
    for (const { unit } of lots) this.changedUnits.add(unit);
    for (const { base } of markets) this.changedUnits.add(base);
    this.hasTrades ||= tradeLots.length > 0;
  }

  async pass(): Promise<void> {
    try {
      await this.lookForNews();
      await this.tellThoseDue();
    } catch (error) {
      this.sweepTime = 0;
      throw error;
    }
  }

  private async lookForNews(): Promise<void> {
    const { services, hasTrades, changedUnits } = this;
    const isSweep = services.clock.now() >= this.sweepTime;
    const isFirstSweep = this.sweepTime === 0;
    if (isSweep) this.sweepTime = services.clock.now() + SWEEP_MS;
    this.changedUnits = new Set();
    this.hasTrades = false;

    if (isSweep || hasTrades) await this.bought.count(this.signal);
    if (isSweep && !isFirstSweep) await this.bought.savePlace();
    await this.compare(this.newWants());
    if (isSweep) await this.compare(scanOpenWants(services));
    else if (changedUnits.size > 0) await this.compare(this.wantsOf([...changedUnits]));
  }

  /** Any process may have stored them. */
  private async *newWants(): AsyncGenerator<OpenWant[]> {
    const { want } = this.services.database.prisma;
    const chunks = scanByKey<'id', number, { id: number }>('id', 0, ({ where, ...chunk }) =>
      want.findMany({ where: { ...where, isNew: true }, select: { id: true }, ...chunk }),
    );
    for await (const rows of chunks) {
      const where = { id: { in: rows.map(({ id }) => id) } };
      yield* scanOpenWants(this.services, where);
      await want.updateMany({ where, data: { isNew: false } });
    }
  }

  private async *wantsOf(units: string[]): AsyncGenerator<OpenWant[]> {
    const listings = await listingsOfUnits(this.services, units);
    const keys = await mapInSlices(listings.values(), ({ part }) => keysOf(part));
    yield* scanWantsOfKeys(this.services, keys.flat());
  }

  private async compare(chunks: AsyncIterable<OpenWant[]>): Promise<void> {
    for await (const wants of chunks) {
      if (this.signal.aborted) return;
      const matches = await findMatches(this.services, wants);
      const now = this.services.clock.now();
      for (const match of matches) {
        if (isNews(match, now)) this.gather(match.want, now);
      }
    }
  }

  private gather({ id, memberId }: OpenWant, now: number): void {
    const waiting = this.waiting.get(memberId) ?? {
      wantIds: new Set(),
      dueTime: now,
      latestTime: now + LONGEST_GATHERING_MS,
    };
    this.waiting.set(memberId, waiting);
    if (waiting.wantIds.has(id)) return;
    waiting.wantIds.add(id);
    waiting.dueTime = Math.max(waiting.dueTime, Math.min(now + PAUSE_MS, waiting.latestTime));
  }

  private async tellThoseDue(): Promise<void> {
    const { clock } = this.services;
    const now = clock.now();
    for (const [memberId, waiting] of this.waiting) {
      if (this.signal.aborted) return;
      if (waiting.dueTime > now) continue;
      const waitMs = await tellMember(this.services, memberId);
      if (waitMs === null) this.waiting.delete(memberId);
      else waiting.dueTime = clock.now() + waitMs;
    }
  }
}
