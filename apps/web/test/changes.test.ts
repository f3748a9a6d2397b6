// Walks the endpoint table and the console's router, so a new change is covered with no edit here.
import {
  endpoints,
  generalMessages,
  IDEMPOTENCY_HEADER,
  isChange,
  type ChangeName,
} from '@partbook/contracts';
import { getUntypedClient } from '@trpc/client';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import * as z from 'zod';
import { consoleRouter } from '../../server/src/app/console-router';

const CHANGES = Object.entries(endpoints)
  .filter(([, endpoint]) => isChange(endpoint))
  .map(([name]) => name as ChangeName);

const MUTATIONS = Object.entries(consoleRouter._def.procedures)
  .filter(([, procedure]) => procedure._def.type === 'mutation')
  .map(([path]) => path);
const ONLY_READS = ['books.audit', 'catalogue.previewImport'];

const LOST = Symbol('lost');
const SILENT = Symbol('silent');

function memoryStorage() {
  const items = new Map<string, string>();
  return {
    items,
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => items.set(key, value),
    removeItem: (key: string) => items.delete(key),
  };
}

let tabStorage = memoryStorage();

beforeEach(() => {
  tabStorage = memoryStorage();
  vi.stubGlobal('sessionStorage', tabStorage);
  vi.stubGlobal('localStorage', memoryStorage());
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

type Answers = { changes?: unknown[]; lookups?: unknown[] };

/** Loads the site's code afresh, over a network that gives these answers in turn and then falls silent. */
async function loadSite(answers: Answers) {
  vi.useRealTimers();
  vi.resetModules();
  const site = {
    ...(await import('@/shared/api/send-change')),
    ...(await import('@/shared/api/change-store')),
  };
  return { ...site, sent: stubNetwork(answers) };
}

/** The same for the console, with an operator signed in. `mutate` goes through the client that its pages use. */
async function loadConsole(answers: Answers) {
  vi.useRealTimers();
  vi.resetModules();
  vi.stubGlobal('addEventListener', () => undefined);
  vi.stubGlobal('document', {
    getElementById: () => null,
    querySelector: () => ({ textContent: 'Content' }),
  });
  localStorage.setItem('OPERATOR', JSON.stringify({ name: 'ann', token: 'token' }));
  // The real one does not follow a fake clock.
  vi.spyOn(AbortSignal, 'timeout').mockImplementation((delayMs) => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), delayMs);
    return controller.signal;
  });
  const { asApiError } = await import('@/features/operations/api/errors');
  const { useChanges } = await import('@/shared/api/change-store');
  const sent = stubNetwork(answers);
  const { trpcClient } = await import('@/features/operations/api/trpc');
  const mutate = (path: string, input: unknown) =>
    getUntypedClient(trpcClient)
      .mutation(path, input)
      .catch((error: unknown) => Promise.reject(asApiError(error)));
  return { mutate, sent, useChanges };
}

function stubNetwork(answers: Answers) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  const sent: Record<'changes' | 'lookups', Record<string, string>[]> = { changes: [], lookups: [] };
  vi.stubGlobal('fetch', async (path: string, { body, headers, signal }: RequestInit) => {
    const kind = path.endsWith('/resolve') ? 'lookups' : 'changes';
    sent[kind].push({ ...JSON.parse(body as string), header: headers[IDEMPOTENCY_HEADER] });
    const queue = answers[kind] ?? [];
    const answer = queue.length > 0 ? queue.shift() : SILENT;
    if (answer === SILENT) await new Promise((resolve) => signal.addEventListener('abort', resolve));
    if (answer === SILENT || answer === LOST) throw new TypeError('Failed to fetch');
    if (answer?.error) return Response.json(answer);
    return Response.json(path.startsWith('/trpc') ? { result: { data: answer } } : { code: 0, data: answer });
  });
  return sent;
}

async function settled(sending: Promise<unknown>) {
  const result = sending.catch((error: unknown) => error);
  await vi.advanceTimersByTimeAsync(300_000);
  return result;
}

const done = (name: ChangeName, data: unknown) => (name === 'addOrder' ? data : { status: 'DONE', data });
const notDone = (name: ChangeName) => (name === 'addOrder' ? null : { status: 'NOT_DONE' });
const refusal = (error: string) => ({ code: 400, error, message: error, data: null });

test('every change is sent once, and a lost reply ends in the truth', async () => {
  expect(CHANGES.length).toBeGreaterThan(60);
  const answers = { changes: [] as unknown[], lookups: [] as unknown[] };
  const { sendChange, sent } = await loadSite(answers);

  for (const name of CHANGES) {
    answers.changes.push(LOST, SILENT);
    answers.lookups.push(LOST, done(name, { made: name }), notDone(name));

    const doubleClick = Promise.all([sendChange(name, {}), sendChange(name, {})]);
    expect(await settled(doubleClick), name).toEqual([{ made: name }, { made: name }]);
    expect(await settled(sendChange(name, {})), name).toMatchObject({ error: 'CONFLICT' });

    const [first, second, ...more] = sent.changes.splice(0).map((each) => each.header ?? each.clientOrderId);
    const asked = sent.lookups.splice(0).map((each) => each.key ?? each.clientOrderId);
    expect([more, asked], name).toEqual([[], [first, first, second]]);
    expect(first, name).not.toBe(second);
  }
});

test('no change stores a password, a code or a link for a reload', async () => {
  const { sendChange } = await loadSite({});
  const secretFields: string[] = [];
  for (const name of CHANGES.filter((each) => !each.startsWith('sandbox'))) {
    const fields = Object.keys(z.toJSONSchema(endpoints[name].input, { io: 'input' }).properties ?? {});
    const secrets = fields.filter((field) => /password|(?<!date)code|proof|totp|link|number/i.test(field));
    secretFields.push(...secrets);
    void sendChange(name, Object.fromEntries(secrets.map((field) => [field, 'secret'])));
  }
  const stored = [...tabStorage.items.values()].join();
  expect(secretFields).toContain('fundPassword');
  expect(stored).toContain('changePassword');
  expect(stored).not.toContain('secret');
});

test('after a reload a change is looked up and not sent, and its outcome is kept for a notice', async () => {
  const before = await loadSite({});
  void before.sendChange('withdraw', { fundPassword: 'secret' });

  const after = await loadSite({ lookups: [{ status: 'UNKNOWN' }] });
  after.resumeChanges();
  await vi.advanceTimersByTimeAsync(1000);
  expect(after.sent).toMatchObject({ changes: [], lookups: [{ key: before.sent.changes[0].header }] });
  expect(after.useChanges.getState().changes).toMatchObject([
    { outcome: { error: { error: 'UNAVAILABLE' } } },
  ]);
});

test('a change that was cut short is repeated only if it has a request id', async () => {
  const unknown = { status: 'UNKNOWN' };
  const { sendChange, sent } = await loadSite({
    changes: [refusal('UNAVAILABLE'), refusal('RATE_LIMITED'), { id: '7' }, refusal('INTERNAL')],
    lookups: [unknown, unknown],
  });
  expect(await settled(sendChange('withdraw', {}))).toEqual({ id: '7' });
  expect(new Set(sent.changes.map(({ requestId }) => requestId)).size).toBe(1);

  expect(await settled(sendChange('createApiKey', {}))).toMatchObject({ error: 'UNAVAILABLE' });
  expect(sent.changes).toHaveLength(4);
});

test('a rate limit is believed only once the change is known not to have been made', async () => {
  const { sendChange } = await loadSite({
    changes: [refusal('RATE_LIMITED'), refusal('RATE_LIMITED')],
    lookups: [{ status: 'DONE', data: null }, { status: 'NOT_DONE' }],
  });
  expect(await settled(sendChange('setFundPassword', {}))).toBeNull();
  expect(await settled(sendChange('setFundPassword', {}))).toMatchObject({ error: 'RATE_LIMITED' });
});

test('a second key is not made while the first is unsettled, but a second order is sent', async () => {
  const { sendChange, sent } = await loadSite({});
  void sendChange('createApiKey', { proof: '111111' });
  await expect(sendChange('createApiKey', { proof: '222222' })).rejects.toMatchObject({
    error: 'UNAVAILABLE',
  });
  void sendChange('addOrder', { amount: '1' });
  void sendChange('addOrder', { amount: '2' });
  expect(sent.changes).toMatchObject([{ proof: '111111' }, { amount: '1' }, { amount: '2' }]);
});

test('a key that the server may have forgotten is not taken for a change that was never made', async () => {
  const { sendChange } = await loadSite({ lookups: [{ status: 'NOT_DONE' }] });
  const sending = sendChange('createApiKey', {}, { sentTime: Date.now() - 25 * 3_600_000 });
  expect(await settled(sending)).toMatchObject({ error: 'UNAVAILABLE' });
});

test('a login that is found too late to give its token says so', async () => {
  const { sendChange } = await loadSite({ changes: [LOST], lookups: [{ status: 'DONE' }] });
  expect(await settled(sendChange('login', {}))).toMatchObject({
    message: generalMessages.requestReplyExpired.zh,
  });
});

test('every mutation of the console is sent once, and a lost reply ends in the truth', async () => {
  expect(MUTATIONS).toEqual(expect.arrayContaining(['content.create', ...ONLY_READS]));
  const answers = { changes: [] as unknown[], lookups: [] as unknown[] };
  const { mutate, sent } = await loadConsole(answers);

  for (const path of MUTATIONS.filter((each) => !ONLY_READS.includes(each))) {
    answers.changes.push(LOST, SILENT);
    answers.lookups.push(LOST, { status: 'DONE', data: path }, { status: 'NOT_DONE' });

    const pressedTwice = Promise.all([mutate(path, { requestId: 'a' }), mutate(path, { requestId: 'b' })]);
    expect(await settled(pressedTwice), path).toEqual([path, path]);
    expect(await settled(mutate(path, { requestId: 'c' })), path).toMatchObject({ error: 'CONFLICT' });

    const [first, second, ...more] = sent.changes.splice(0).map(({ header }) => header);
    const asked = sent.lookups.splice(0).map(({ key }) => key);
    expect([more, asked], path).toEqual([[], [first, first, second]]);
    expect(first, path).not.toBe(second);
  }
});

test('the console sends two decisions at once, but no corrected copy of a change whose reply was lost', async () => {
  const { mutate, sent } = await loadConsole({ changes: [LOST] });
  void mutate('content.create', { titleEn: 'Wroks' });
  await vi.advanceTimersByTimeAsync(100);
  await expect(mutate('content.create', { titleEn: 'Works' })).rejects.toMatchObject({
    error: 'UNAVAILABLE',
  });
  for (const id of [1, 2]) void mutate('withdrawals.approve', { id });
  await vi.advanceTimersByTimeAsync(100);
  expect(sent.changes).toMatchObject([{ titleEn: 'Wroks' }, { id: 1 }, { id: 2 }]);
});

test('after a reload the console looks a change up, having stored none of its input', async () => {
  const before = await loadConsole({});
  void before.mutate('deposits.record', { txid: 'private' });
  await vi.advanceTimersByTimeAsync(100);
  expect([...tabStorage.items.values()].join()).not.toContain('private');

  const after = await loadConsole({ lookups: [{ status: 'DONE', data: null }] });
  await vi.advanceTimersByTimeAsync(1000);
  expect(after.sent).toMatchObject({ changes: [], lookups: [{ key: before.sent.changes[0].header }] });
  expect(after.useChanges.getState().changes).toMatchObject([
    { title: 'Content', outcome: { isDone: true } },
  ]);
});

test('a mutation that was cut short is repeated by its request id, or keeps the reason that the server gave', async () => {
  const unknown = { status: 'UNKNOWN' };
  const nodeDown = { ...refusal('UNAVAILABLE'), message: 'The node is down' };
  const { mutate, sent } = await loadConsole({
    changes: [LOST, 'made', nodeDown],
    lookups: [unknown, unknown],
  });
  expect(await settled(mutate('adjustments.create', { requestId: 'a' }))).toBe('made');
  expect(await settled(mutate('chains.save', {}))).toMatchObject({ message: 'The node is down' });
  expect(sent.changes.map(({ requestId }) => requestId)).toEqual(['a', 'a', undefined]);
});
