import { destination, pino, type LevelWithSilent, type Logger } from 'pino';

export type { LevelWithSilent as LogLevel, Logger };

const STANDARD_ERROR = 2;

/** JSON lines on standard error. Standard output is kept for what a person or a script waits for. */
export function createLogger(level: LevelWithSilent): Logger {
  return pino({ level }, destination({ dest: STANDARD_ERROR, sync: true }));
}
