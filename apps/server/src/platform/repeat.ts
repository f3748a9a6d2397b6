import type { Logger } from './logger';

/** Ends a piece of background work, and waits for the run in hand. */
export type Stop = () => Promise<void>;

/** Runs `work` again and again with a pause between runs, so that runs never overlap. A failure is logged. */
export function repeat(name: string, pauseMs: number, logger: Logger, work: () => Promise<void>): Stop {
  let running = Promise.resolve();
  let stopped = false;
  const timer = setTimeout(() => {
    running = runOnce();
  }, pauseMs);

  async function runOnce(): Promise<void> {
    try {
      await work();
    } catch (error) {
      logger.error({ err: error }, `${name} failed`);
    }
    if (!stopped) timer.refresh();
  }

  return async () => {
    stopped = true;
    clearTimeout(timer);
    await running;
  };
}
