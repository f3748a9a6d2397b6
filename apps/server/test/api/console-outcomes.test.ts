// Walks the console's router, so a new mutation is covered with no edit here.
import { randomUUID } from 'node:crypto';
import { expect, vi } from 'vitest';
import { consoleRouter } from '../../src/app/console-router';
import { AppError } from '../../src/platform/app-error';
import { CommandSender } from '../../src/writer/command-sender';
import { clientFor } from '../../src/testkit/clients';
import { PASSWORD } from '../support/accounts';
import { expectConsoleRefusal } from '../support/console';
import { consoleClient } from '../support/console-client';
import { expectRefusal, openExchange, test, type Exchange } from '../support/exchange';
import { photoFile } from '../support/identity';

const MUTATIONS = Object.entries(consoleRouter._def.procedures)
  .filter(([, procedure]) => procedure._def.type === 'mutation')
  .map(([path]) => path);

const ARTICLE = {
  kind: 'ANNOUNCEMENT',
  titleZh: '维护',
  titleEn: 'Works',
  bodyZh: '今晚',
  bodyEn: 'Tonight',
} as const;

async function addSender({ url, api }: Exchange, name: string) {
  const { token } = await api.sandboxOperator({ name, password: PASSWORD });
  return {
    token,
    withKey: (key?: string) => consoleClient(url, token, key),
    resolve: (key: string) => clientFor(url, token).resolveRequest({ key }),
  };
}

test('every mutation can be looked up by its key, and never runs after it was given up', async () => {
  const exchange = await openExchange();
  const { token, resolve } = await addSender(exchange, 'ann');
  async function send(path: string, key: string) {
    const headers = { 'x-auth-token': token, 'idempotency-key': key, 'accept-language': 'en' };
    const response = await fetch(`${exchange.url}/trpc/${path}`, {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/json' },
      body: '{}',
    });
    return response.json();
  }

  const made: string[] = [];
  expect(MUTATIONS.length).toBeGreaterThan(50);
  for (const path of [...MUTATIONS.filter((each) => each !== 'operators.signOut'), 'operators.signOut']) {
    const [givenUp, key] = [randomUUID(), randomUUID()];
    await resolve(givenUp);
    expect.soft((await send(path, givenUp)).error?.message, path).toContain('did not go through');

    const { result } = await send(path, key);
    if (result) made.push(path);
    const outcome = result ? { status: 'DONE', data: result.data ?? null } : { status: 'NOT_DONE' };
    expect.soft(await resolve(key), path).toEqual(outcome);
  }
  expect(made).toEqual(expect.arrayContaining(['members.createRegistrationLink', 'operators.signOut']));
});

test('racing copies publish one article and log one action, and a key serves one request', async () => {
  const exchange = await openExchange();
  const [ann, bob] = [await addSender(exchange, 'ann'), await addSender(exchange, 'bob')];
  const key = randomUUID();
  const { create } = ann.withKey(key).content;
  await Promise.allSettled([1, 2, 3].map(() => create.mutate(ARTICLE)));

  const { content, operators } = ann.withKey();
  const articles = (await content.list.query({ group: 'ANNOUNCEMENT' })).content;
  expect(articles.filter(({ titleEn }) => titleEn === 'Works')).toMatchObject([
    { id: (await create.mutate(ARTICLE)).id },
  ]);
  expect((await operators.actions.query({ search: 'content.create' })).content).toHaveLength(1);
  await expectConsoleRefusal(create.mutate({ ...ARTICLE, titleEn: 'Other' }), 'ID_REUSED');
  await expectConsoleRefusal(bob.withKey(key).content.create.mutate(ARTICLE), 'ID_REUSED');

  const { upload } = ann.withKey(randomUUID()).images;
  function uploadOf(file: File) {
    const form = new FormData();
    form.set('file', file);
    form.set('isPublic', 'true');
    return upload.mutate(form);
  }
  const photo = await photoFile();
  expect(await uploadOf(photo)).toEqual(await uploadOf(photo));
  await expectConsoleRefusal(uploadOf(new File([photo, ' '], photo.name)), 'ID_REUSED');
});

test('a one-time link is given again only to the operator who made it', async () => {
  const exchange = await openExchange();
  const [ann, bob] = [await addSender(exchange, 'ann'), await addSender(exchange, 'bob')];
  const member = await exchange.addMember();
  const key = randomUUID();
  const link = await ann.withKey(key).members.createResetLink.mutate({ memberId: Number(member.id) });

  await expectRefusal(exchange.api.resolveRequest({ key }), 'NOT_SIGNED_IN');
  await expectRefusal(member.api.resolveRequest({ key }), 'NOT_SIGNED_IN');
  await expectRefusal(bob.resolve(key), 'NOT_FOUND');
  await ann.withKey().operators.signOut.mutate();
  await expectRefusal(ann.resolve(key), 'NOT_SIGNED_IN');
  const { token } = await consoleClient(exchange.url).entrance.signIn.mutate({
    name: 'ann',
    password: PASSWORD,
  });
  expect(await clientFor(exchange.url, token).resolveRequest({ key })).toEqual({
    status: 'DONE',
    data: link,
  });
});

test('a mutation that failed part-way has an unknown outcome', async () => {
  const exchange = await openExchange();
  const ann = await addSender(exchange, 'ann');
  const suspension = {
    memberId: Number((await exchange.addMember()).id),
    suspended: true,
    reason: 'Inquiry',
  };
  const key = randomUUID();
  const failing = new CommandSender(() => Promise.reject(new AppError('UNAVAILABLE')));
  vi.spyOn(exchange.running().services.commands, 'actingAs').mockReturnValueOnce(failing);
  await expectConsoleRefusal(ann.withKey(key).members.setSuspended.mutate(suspension), 'UNAVAILABLE');
  expect(await ann.resolve(key)).toEqual({ status: 'UNKNOWN' });
});
