import {
  ApiError,
  errorCode,
  errorMessages,
  generalMessages,
  HOUR_MS,
  LIMITS,
  MINUTE_MS,
  type Client,
  type ErrorName,
  type RequestOutcome,
} from '@partbook/contracts';
import { currentLanguage } from '../i18n/language';
import type { Channel } from './change-channel';
import type { Change, Outcome } from './change-store';
import { isApiError, isOutcomeUnknown } from './client';

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 4000;
/** Later than this, a repeat could surprise the sender by carrying out what they have given up on. */
const REPEAT_FOR_MS = 2 * MINUTE_MS;
/** Half of the time that the server remembers a key, in case the two clocks disagree. */
const KEY_TRUSTED_MS = (LIMITS.storedReplyHours * HOUR_MS) / 2;

export function siteError(
  error: ErrorName,
  key: keyof typeof generalMessages & `request${string}`,
): ApiError {
  return new ApiError({
    code: errorCode(error),
    error,
    message: generalMessages[key][currentLanguage()],
    data: null,
  });
}

/** Whether the server can still say what became of a change that was sent at this time. */
export function isRemembered(sentTime: number): boolean {
  return Date.now() - sentTime < KEY_TRUSTED_MS;
}

export async function askByKey(
  client: Pick<Client, 'resolveRequest'>,
  { key, sentTime }: Change,
): Promise<RequestOutcome> {
  return isRemembered(sentTime) ? client.resolveRequest({ key }) : { status: 'UNKNOWN' };
}

/** Sends a change once. If no clear answer comes, it calls `onSilence` and asks the server what happened. */
export async function sendAndSettle<Name extends string>(
  channel: Channel<Name>,
  change: Change<Name>,
  onSilence: () => void,
): Promise<Outcome> {
  const outcome = await post(channel, change, change.key);
  if (outcome.isDone || isFinal(channel, change, outcome.error)) return outcome;
  onSilence();
  return settle(channel, change, hasReason(outcome.error) ? outcome.error : undefined);
}

/** Learns the outcome of a change that was sent. `failure` is the reason to give if it is not known to be done. */
export async function settle<Name extends string>(
  channel: Channel<Name>,
  change: Change<Name>,
  failure?: ApiError,
): Promise<Outcome> {
  const { status, data } = await askUntilAnswered(channel, change);
  if (status === 'NOT_DONE')
    return { isDone: false, error: failure ?? siteError('CONFLICT', 'requestGivenUp') };
  if (status === 'DONE' && data === undefined && !channel.needsSession(change.name))
    return { isDone: false, error: siteError('UNAVAILABLE', 'requestReplyExpired') };

  const refusal = status === 'DONE' && channel.refusalIn?.(data);
  if (refusal) return { isDone: false, error: refusal };

  const canRepeat = channel.canRepeat(change);
  if (status === 'DONE' && (data !== undefined || !canRepeat)) return { isDone: true, data };
  const repeated = canRepeat ? await repeatByRequestId(channel, change) : null;
  if (repeated) return repeated;
  const isExplained = failure !== undefined && isOutcomeUnknown(failure);
  return { isDone: false, error: isExplained ? failure : siteError('UNAVAILABLE', 'requestOutcomeUnknown') };
}

/** Whether it says more than that the server did not answer, such as which chain's node is down. */
function hasReason({ error, message }: ApiError): boolean {
  return error !== 'INTERNAL' && !Object.values<string>(errorMessages.UNAVAILABLE).includes(message);
}

async function post<Name extends string>(
  channel: Channel<Name>,
  change: Change<Name>,
  idempotencyKey: string | undefined,
): Promise<Outcome> {
  try {
    return { isDone: true, data: await channel.post(change, idempotencyKey) };
  } catch (error) {
    if (error instanceof ApiError) return { isDone: false, error };
    throw error;
  }
}

/**
 * A browser silently resends a request whose connection broke. So a refusal that comes before the key is
 * checked may be the answer to a second copy, and says nothing about the first.
 */
function isFinal<Name extends string>(
  channel: Channel<Name>,
  { name }: Change<Name>,
  error: ApiError,
): boolean {
  const isSignedOut = isApiError(error, 'SESSION_ENDED') || isApiError(error, 'NOT_SIGNED_IN');
  if (isSignedOut && channel.endsSession(name)) return false;
  return !isOutcomeUnknown(error) && !isApiError(error, 'RATE_LIMITED');
}

async function askUntilAnswered<Name extends string>(
  channel: Channel<Name>,
  change: Change<Name>,
): Promise<RequestOutcome> {
  for (let tries = 0; ; tries += 1) {
    const outcome = await channel.ask(change).catch(() => null);
    if (outcome && outcome.status !== 'RUNNING') return outcome;
    await pause(tries);
  }
}

/** For a change that was cut short. Its `requestId` makes a repeat finish it, or give what it made. */
async function repeatByRequestId<Name extends string>(
  channel: Channel<Name>,
  change: Change<Name>,
): Promise<Outcome | null> {
  const endTime = Date.now() + REPEAT_FOR_MS;
  for (let tries = 0; Date.now() < endTime && channel.isSenderSignedIn(change); tries += 1) {
    const outcome = await post(channel, change, undefined);
    const isAnswered = outcome.isDone || isFinal(channel, change, outcome.error);
    // A repeat that ended the session was refused before its id was looked at.
    if (isAnswered && channel.isSenderSignedIn(change)) return outcome;
    await pause(tries);
  }
  return null;
}

function pause(tries: number): Promise<void> {
  return new Promise((resolve) =>
    setTimeout(resolve, Math.min(FIRST_PAUSE_MS * 2 ** tries, LONGEST_PAUSE_MS)),
  );
}
