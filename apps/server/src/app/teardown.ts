import type { Stop } from '../platform/repeat';

/** Stops what was started, newest first, whether start-up finished or failed half-way. */
export class Teardown {
  private readonly stops: Stop[] = [];
  private running: Promise<void> | undefined;

  add(stop: Stop): void {
    this.stops.unshift(stop);
  }

  run(): Promise<void> {
    return (this.running ??= this.stopAll());
  }

  private async stopAll(): Promise<void> {
    const failures: unknown[] = [];
    for (const stop of this.stops) await stop().catch((error: unknown) => failures.push(error));
    if (failures.length > 0) throw new AggregateError(failures, 'The exchange did not stop cleanly');
  }
}
