import { setTimeout as sleep } from 'node:timers/promises';
import type { Driver } from '../../../../platform/database/database';

/** On SQLite a server's orders wait for each of these transactions. */
const TARGET_LOCK_MS = 40;
const FEWEST_ROWS = 100;
const MOST_ROWS = 1000;
/** A server that finds SQLite locked sleeps, for up to 25 ms at first, and must find it free when it wakes. */
const LEAST_GAP_MS = 25;

/** Sizes an import's transactions to the machine, and leaves a gap after each for the server's own. */
export class WritePace {
  rows = FEWEST_ROWS;
  private readonly leavesGaps: boolean;

  constructor({ provider }: Driver) {
    this.leavesGaps = provider === 'sqlite';
  }

  async run<Result extends { lockedMs: number }>(write: () => Promise<Result>): Promise<Result> {
    const start = performance.now();
    const result = await write();
    const { lockedMs } = result;
    // A batch that wrote nothing says nothing about the next one that does.
    if (lockedMs === 0) return result;

    const isSlow = this.leavesGaps && lockedMs > TARGET_LOCK_MS;
    this.rows = Math.min(MOST_ROWS, Math.max(FEWEST_ROWS, Math.round(this.rows * (isSlow ? 0.8 : 1.1))));
    // The next batch takes as long to prepare as this one did, which counts towards the gap.
    const preparingMs = performance.now() - start - lockedMs;
    if (this.leavesGaps && preparingMs < LEAST_GAP_MS) await sleep(LEAST_GAP_MS - preparingMs);
    return result;
  }
}
