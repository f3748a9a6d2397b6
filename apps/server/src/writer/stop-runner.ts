import type { Writer } from './writer';

/** Finishes the cascades that one command could not. Each step queues behind other members' commands. */
export class StopRunner {
  private isRunning = false;

  constructor(private readonly writer: Writer) {}

  /** Cheap when there is nothing to do. */
  wake(): void {
    if (this.isRunning || this.writer.marketsWithStopsToRun.length === 0) return;
    this.isRunning = true;
    void this.run();
  }

  /** Markets take turns. A step that fails ends the run, so that a broken database is not hammered. */
  private async run(): Promise<void> {
    const { writer } = this;
    for (
      let symbols = writer.marketsWithStopsToRun;
      symbols.length > 0;
      symbols = writer.marketsWithStopsToRun
    ) {
      const answers = await Promise.all(
        symbols.map((symbol) => writer.submit({ type: 'runStops', input: { symbol } })),
      );
      if (answers.some(({ ok }) => !ok)) break;
    }
    this.isRunning = false;
  }
}
