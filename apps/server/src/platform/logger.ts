import { destination, pino, type DestinationStream, type LevelWithSilent, type Logger } from 'pino';

export type { LevelWithSilent as LogLevel, Logger };

const STANDARD_ERROR = 2;

/** JSON lines on standard error. Standard output is kept for what a person or a script waits for. */
export function createLogger(level: LevelWithSilent): Logger {
  let output = openOutput();

  // A log that cannot be written, on a full disk say, must neither throw nor pile up. Its line is dropped.
  function openOutput(): DestinationStream {
    return destination({ dest: STANDARD_ERROR, sync: true }).on('error', () => {
      output = openOutput();
    });
  }
  return pino({ level }, { write: (line) => output.write(line) });
}
