import type { ConsoleRouter } from '@partbook/server/console';
import { TRPCClientError, type TRPCLink } from '@trpc/client';
import { observable } from '@trpc/server/observable';
import { ChangeTracker } from '@/shared/api/change-tracker';
import { randomId } from '@/shared/api/request-ids';
import { consoleChannel } from './console-channel';
import { currentOperatorName, currentToken } from './operator-session';

/** These mutations change nothing, and their replies can be too large for the server to keep. */
const ONLY_READS = ['books.audit'];

const tracker = new ChangeTracker(consoleChannel);

/** Makes every mutation end in what really happened, as `sendChange` does on the member site. */
export const changeLink: TRPCLink<ConsoleRouter> =
  () =>
  ({ op, next }) => {
    if (op.type !== 'mutation' || ONLY_READS.includes(op.path)) return next(op);
    return observable((observer) => {
      send(op.path, op.input).then(
        (data) => {
          observer.next({ result: { data } });
          observer.complete();
        },
        (error: Error) => observer.error(TRPCClientError.from(error)),
      );
    });
  };

function send(name: string, input: unknown): Promise<unknown> {
  const token = currentToken();
  // A notice names a change by the page that it was sent from, so that a procedure needs no text of its own.
  const title = document.querySelector('h1')?.textContent ?? document.title;
  const operator = currentOperatorName();
  return tracker.send(
    { key: randomId(), name, input, memberId: null, operator, title, sentTime: Date.now() },
    // The console's forms and buttons report an outcome on any page, for as long as the session lasts.
    { isCallerPresent: () => currentToken() === token },
  );
}

/** Finds out what became of the changes that a reload interrupted, unless they are another operator's. */
export function resumeConsoleChanges(): void {
  const current = currentOperatorName();
  tracker.resume(({ operator }) => current === undefined || operator === undefined || operator === current);
}
