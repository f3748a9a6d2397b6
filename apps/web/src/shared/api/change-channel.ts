import type { ApiError, RequestOutcome } from '@partbook/contracts';
import type { Change, Outcome, TrackedChange } from './change-store';

/** What differs between the member site and the console in sending a change and learning its outcome. */
export interface Channel<Name extends string> {
  /** Where in `sessionStorage` its changes wait out a reload. */
  storageKey: string;
  owns: (change: Change) => change is Change<Name>;
  /** What a reload keeps of a change, if anything. */
  keptOf: (change: TrackedChange<Name>) => Change<Name> | null;

  /** Gives the reply's data, or throws an `ApiError`. */
  post: (change: Change<Name>, idempotencyKey: string | undefined) => Promise<unknown>;
  /** Null if this is not the time to ask. */
  ask: (change: Change<Name>) => Promise<RequestOutcome | null>;
  /** Whether its input is at hand, with a `requestId` that makes a repeat safe. */
  canRepeat: (change: Change<Name>) => boolean;
  /** The answer that a stored reply stands for, if that was no success. */
  refusalIn?: (reply: unknown) => ApiError | null;
  isSenderSignedIn: (change: Change<Name>) => boolean;
  needsSession: (name: Name) => boolean;
  endsSession: (name: Name) => boolean;
  /** Whether a change must wait for an unsettled one of the same name, which may have had no answer. */
  mustWait: (name: Name, isEarlierOverdue: boolean) => boolean;
  /** A minor change needs no notice that it worked. */
  isMinor: (name: Name) => boolean;

  /** Wraps the whole wait for an outcome. */
  around?: (name: Name, find: () => Promise<Outcome>) => Promise<Outcome>;
  /** Does what a form that has gone would have done. */
  onLateOutcome?: (name: Name, outcome: Outcome) => void;
  /** Reads everything on screen again. */
  refresh: () => void;
}
