import type { ChangeName } from '@partbook/contracts';

/**
 * Several of these can be unsettled at once, one for each order or item. Their input holds no secret, so it is
 * stored with them. Any other change waits for the outcome of the last of its name.
 */
const CONCURRENT: ChangeName[] = [
  'addOrder',
  'cancelOrder',
  'amendOrder',
  'replaceOrder',
  'cancelDeposit',
  'cancelWithdrawal',
  'cancelConsignment',
  'cancelShipment',
  'cancelClaim',
  'cancelInvoice',
  'deleteWithdrawAddress',
  'deletePostalAddress',
  'deleteQuote',
  'withdrawWant',
  'revokeApiKey',
  'addFavourite',
  'deleteFavourite',
  'setMailLanguage',
];

/** Whoever reloads or leaves the page needs no notice that one of these worked: it shows, or it is only a step. */
const MINOR: ChangeName[] = [
  'login',
  'logout',
  'sendCode',
  'beginTotp',
  'addFavourite',
  'deleteFavourite',
  'markNotificationsRead',
  'setMailLanguage',
  'openPartBook',
  'saveQuote',
];

/** Their reply holds a secret that no other request gives. */
const SHOWN_ONCE: ChangeName[] = ['confirmTotp', 'renewRecoveryCodes', 'createApiKey'];

export type SandboxChangeName = Extract<ChangeName, `sandbox${string}`>;

export function isSandboxControl(name: ChangeName): name is SandboxChangeName {
  return name.startsWith('sandbox');
}

export function isConcurrent(name: ChangeName): boolean {
  return CONCURRENT.includes(name) || isSandboxControl(name);
}

export function isMinor(name: ChangeName): boolean {
  return MINOR.includes(name) || isSandboxControl(name);
}

export function isShownOnce(name: ChangeName): boolean {
  return SHOWN_ONCE.includes(name);
}
