import { LIMITS, partChoicesSchema, type PartChoice } from '@partbook/contracts';
import { api } from '@/shared/api/client';
import { readJson, writeJson } from '@/shared/browser/storage';
import { currentMemberId } from '@/shared/session/session';

// A visitor's choices stay in the browser. A member's wait here only until their account has them.

const VISITOR = 'visitor';

let lastSending: Promise<unknown> = Promise.resolve();

function read(owner: string): PartChoice[] {
  return partChoicesSchema.safeParse(readJson(`BOM_CHOICES:${owner}`)).data ?? [];
}

function write(owner: string, choices: PartChoice[]): void {
  writeJson(`BOM_CHOICES:${owner}`, choices.length > 0 ? choices : null);
}

/** The last choice for each key, oldest first. */
function latestOf(choices: PartChoice[]): PartChoice[] {
  const byKey = new Map<string, PartChoice>();
  for (const choice of choices) {
    byKey.delete(choice.key);
    byKey.set(choice.key, choice);
  }
  return [...byKey.values()].slice(-LIMITS.partChoices);
}

/** What the server does not know of, and so is sent with each quote. */
export function heldChoices(): PartChoice[] {
  const memberId = currentMemberId();
  return latestOf([...read(VISITOR), ...(memberId === null ? [] : read(memberId))]);
}

export function remember(choices: PartChoice[]): void {
  const owner = currentMemberId() ?? VISITOR;
  const all = latestOf([...read(owner), ...choices]);
  // Only an account has to be told to forget.
  write(owner, owner === VISITOR ? all.filter(({ partId }) => partId !== null) : all);
  sendHeldChoices();
}

/** They go one request at a time, so that an older choice never lands on a newer. What fails goes with the next quote. */
export function sendHeldChoices(): void {
  lastSending = lastSending.then(sendNow).catch(() => undefined);
}

async function sendNow(): Promise<void> {
  const memberId = currentMemberId();
  const choices = heldChoices();
  if (memberId === null || choices.length === 0) return;
  // What they chose before they logged in becomes theirs.
  write(memberId, choices);
  write(VISITOR, []);
  await api.rememberChoices({ choices });
  const sent = new Map(choices.map(({ key, partId }) => [key, partId]));
  const unsent = read(memberId).filter(({ key, partId }) => sent.get(key) !== partId);
  write(memberId, unsent);
}
