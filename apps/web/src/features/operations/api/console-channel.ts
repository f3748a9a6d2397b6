import { createLeanClient } from '@partbook/contracts';
import { createTRPCUntypedClient } from '@trpc/client';
import type { Channel } from '@/shared/api/change-channel';
import { askByKey } from '@/shared/api/change-outcome';
import type { Change } from '@/shared/api/change-store';
import { isSiteChange } from '@/shared/api/site-channel';
import { heldErrorIn, rethrowAsApiError } from './errors';
import { consoleHttpLink } from './http-link';
import { currentOperatorName, currentToken } from './operator-session';
import { refreshConsole } from './query-client';

const LOOKUP_TIMEOUT_MS = 15_000;
const SIGN_OUT = 'operators.signOut';
/** Whoever reloads needs no notice that one of these worked: it shows, or it is only a step. */
const MINOR = [
  SIGN_OUT,
  'entrance.signIn',
  'entrance.beginSetup',
  'images.upload',
  'catalogueImports.create',
  'catalogueImports.upload',
  'catalogueImports.check',
];

const procedures = createTRPCUntypedClient({ links: [consoleHttpLink] });
const lookups = createLeanClient({
  baseUrl: '',
  getToken: currentToken,
  getTimeoutMs: () => LOOKUP_TIMEOUT_MS,
});

function isSenderSignedIn({ operator }: Change): boolean {
  return operator === currentOperatorName();
}

function needsSession(name: string): boolean {
  return !name.startsWith('entrance.');
}

export const consoleChannel: Channel<string> = {
  storageKey: 'UNSETTLED_CONSOLE_CHANGES',
  owns: (change): change is Change => !isSiteChange(change),
  // Never the input, which may hold a password or a member's details.
  keptOf: ({ key, name, operator, title, sentTime, outcome }) =>
    outcome || MINOR.includes(name) ? null : { key, name, memberId: null, operator, title, sentTime },

  post: ({ name, input }, idempotencyKey) =>
    procedures.mutation(name, input, { context: { idempotencyKey } }).catch(rethrowAsApiError),
  async ask(change) {
    const mayAsk = isSenderSignedIn(change) || change.name === SIGN_OUT || !needsSession(change.name);
    return mayAsk ? askByKey(lookups, change) : null;
  },
  canRepeat: ({ input }) => typeof input === 'object' && input !== null && 'requestId' in input,
  refusalIn: heldErrorIn,
  isSenderSignedIn,
  needsSession,
  endsSession: (name) => name === SIGN_OUT,
  // A queue is worked through quickly. But after a lost reply, a corrected copy would be a second change.
  mustWait: (_name, isEarlierOverdue) => isEarlierOverdue,
  isMinor: (name) => MINOR.includes(name),
  refresh: refreshConsole,
};
