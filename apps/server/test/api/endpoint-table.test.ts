// Walks the endpoint table, so a new endpoint is covered with no change here.
import { randomUUID } from 'node:crypto';
import { endpoints, IDEMPOTENCY_HEADER, isChange, type Endpoint } from '@partbook/contracts';
import fc from 'fast-check';
import { expect } from 'vitest';
import {
  extremes,
  fieldsOf,
  spoiled,
  validInputs,
  type Input,
  type Vocabulary,
} from '../support/endpoint-inputs';
import { openExchange, sqliteTest, test, type Exchange } from '../support/exchange';
import { CARD, CREDIT_CODE, photoFile, PRC_ID, uploadPhoto } from '../support/identity';
import { rawCall } from '../support/raw-call';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const SPOILED_INPUTS = Number(process.env.FUZZ_RUNS ?? 15);
const LONG = { timeout: 300_000 };

const TABLE = Object.entries<Endpoint>(endpoints);
const isControl = ({ path }: Endpoint) => path.startsWith('/api/sandbox');
const PRODUCT = TABLE.filter(([, endpoint]) => !isControl(endpoint));
const PRIVATE = PRODUCT.filter(([, { access }]) => access === 'member');

/** The ids that a caller makes up. Any other id names something that exists. */
const OWN_CHOICE = /^(request|clientOrder)Id$/;
const isIdField = (name: string) => /^id$|Id$/.test(name) && !OWN_CHOICE.test(name);

type Actor = Awaited<ReturnType<typeof addActor>>;

/** A member who writes their username wherever free text goes, so that a leak of it shows. */
async function addActor(exchange: Exchange, username: string, balances: Record<string, string>) {
  const password = `${username}-password`;
  const member = await exchange.addMember({
    username,
    password,
    fundPassword: password,
    balances,
    ageDays: 9,
  });
  const { services } = exchange.running();
  const ids = [member.id, '1', '2', '3'];
  const images = [await uploadPhoto(member)];
  const words: Vocabulary = {
    byName: [
      [/password/i, [password]],
      [OWN_CHOICE, Array.from({ length: 50 }, (_, index) => `${username}-${index}`)],
      [/^id$|Id$/, ids],
      [/^id$|photo|image/i, images],
      [/^(unit|coin|base|quote)$/, ['CNY', 'BTC']],
      [/^symbols?$/, ['BTC/CNY']],
      [/^(email|to|account)$/, [member.email]],
      [/phone/i, ['13800138000']],
      [/^country$/, ['CN']],
      [/cardNumber|accountNumber|routingNumber/i, [CARD]],
      [/^iban$/, ['DE89370400440532013000']],
      [/^bic$/, ['DEMODEFF']],
      [/^idNumber$/, [PRC_ID]],
      [/^licenceNumber$/, [CREDIT_CODE]],
      [/^address$/, [`0x${'12'.repeat(20)}`]],
      [/code$|totp/i, ['123456']],
      [/^(pageNo|from)$/, [1]],
      [/./, [username]],
    ],
    general: ['1', '2', '0.01', 1, 20, true, false, 'UTC', {}, await photoFile()],
  };

  let { token } = member;
  async function call(endpoint: Endpoint, input: Input, headers?: Record<string, string>) {
    const reply = await rawCall(exchange.url, endpoint, input, token, headers);
    if (reply.status !== 401) return reply;
    // The walk also logs out, changes passwords and moves the clock.
    token = await services.sessions.open(Number(member.id));
    return rawCall(exchange.url, endpoint, input, token, headers);
  }
  // The part that a want names is public by design. Who asks for it is not.
  const partName: Vocabulary['byName'][number] = [
    /^(mpn|manufacturer|value|package|description|distributorCode)$/,
    ['LM358'],
  ];
  const publicWords = { ...words, byName: [partName, ...words.byName] };
  const inputs = (endpoint: Endpoint, count: number) =>
    validInputs(endpoint, endpoint.path.includes('/want/add') ? publicWords : words, count, SEED);
  return { username, ids, images, call, inputs };
}

async function openWorld() {
  const exchange = await openExchange();
  await exchange.addMarket({ base: 'BTC', quote: 'CNY', priceScale: 2, amountScale: 2, takerFee: '0.001' });
  await exchange.api.sandboxAsset({ unit: 'GOLD', scale: 4 });
  const trader = await exchange.addMember({ balances: { BTC: '100' } });
  await trader.api.addOrder({
    symbol: 'BTC/CNY',
    type: 'LIMIT_PRICE',
    direction: 'SELL',
    amount: '50',
    price: '2',
  });

  const owner = await addActor(exchange, 'zqowner', { CNY: '1000', BTC: '1000', GOLD: '7654.3219' });
  await owner.call(endpoints.addOrder, {
    symbol: 'BTC/CNY',
    type: 'MARKET_PRICE',
    direction: 'BUY',
    amount: '2',
  });
  // Whatever takes an id may remove something, so the owner leaves those alone.
  for (const [, endpoint] of PRIVATE.filter(([, each]) => each.method === 'POST' && !takesId(each))) {
    for (const input of owner.inputs(endpoint, 6)) await owner.call(endpoint, input);
  }
  // Some of those cancelled, unbound or unstarred in bulk.
  for (const endpoint of [endpoints.addOrder, endpoints.bindBankAccount, endpoints.addFavourite]) {
    for (const input of owner.inputs(endpoint, 12)) await owner.call(endpoint, input);
  }
  return { exchange, owner };
}

function requiredFields(endpoint: Endpoint) {
  return Object.entries(fieldsOf(endpoint)).filter(([, field]) => !field.safeParse(undefined).success);
}

function takesId(endpoint: Endpoint) {
  return requiredFields(endpoint).some(([name]) => isIdField(name));
}

function takesImage(endpoint: Endpoint) {
  return requiredFields(endpoint).some(([name]) => /photo|image/i.test(name));
}

/** Everything that a member can read of their own. */
async function viewOf(exchange: Exchange, actor: Actor) {
  await exchange.running().services.outbox.runDue();
  const view: Record<string, string> = {};
  for (const [name, endpoint] of PRIVATE.filter(([, { method }]) => method === 'GET')) {
    const input = requiredFields(endpoint).length > 0 ? actor.inputs(endpoint, 1)[0] : {};
    view[name] = (await actor.call(endpoint, input ?? {})).text;
  }
  return view;
}

sqliteTest('every entry has a route, and every private route refuses a visitor', async () => {
  const { url } = await openExchange();
  expect((await rawCall(url, { method: 'GET', path: '/api/uc/no-such-route' }, {})).status).toBe(404);

  for (const [name, endpoint] of TABLE) {
    // No field takes a NUL, so a route that exists answers before it could fail to find something.
    const input = Object.fromEntries(Object.keys(fieldsOf(endpoint)).map((field) => [field, '\0']));
    for (const token of ['', 'not-a-token']) {
      const { status, text } = await rawCall(url, endpoint, input, token);
      if (endpoint.access === 'public') expect.soft([200, 400], name).toContain(status);
      else expect.soft([status, JSON.parse(text).code], name).toEqual([401, 4000]);
    }
  }
});

sqliteTest("no route shows or changes another member's data", LONG, async () => {
  const { exchange, owner } = await openWorld();
  const before = await viewOf(exchange, owner);
  const ownersText = Object.values(before).join('\n');
  const secrets = [owner.username, '7654.3219'];
  for (const secret of secrets) expect(ownersText).toContain(secret);

  const stranger = await addActor(exchange, 'stranger', {});
  const ownersIds = Array.from(ownersText.matchAll(/"(?:id|\w+Id)":"(\d+)"/g), ([, id = '']) => id);
  stranger.ids.splice(0, Infinity, ...new Set(ownersIds));
  stranger.images.splice(0, Infinity, ...owner.images);

  // The stranger has made nothing yet, so no id that they send is theirs.
  for (const [name, endpoint] of PRIVATE.filter(([, each]) => takesId(each) || takesImage(each))) {
    const inputs = stranger.inputs(endpoint, 40);
    for (const input of inputs) {
      const { status } = await stranger.call(endpoint, input);
      expect.soft([400, 403, 404, 409], `${name} ${JSON.stringify(input)}`).toContain(status);
    }
  }
  for (const [name, endpoint] of PRODUCT) {
    for (const input of stranger.inputs(endpoint, 4)) {
      const { text } = await stranger.call(endpoint, input);
      expect
        .soft(
          secrets.filter((secret) => text.includes(secret)),
          name,
        )
        .toEqual([]);
    }
  }
  expect(await viewOf(exchange, owner)).toEqual(before);
});

test('generated bad input never gets a 5xx', LONG, async () => {
  const { owner } = await openWorld();
  const unreached: string[] = [];

  // The controls come last, since they can halt the market that the rest trade in.
  for (const [name, endpoint] of [...PRODUCT, ...TABLE.filter(([, each]) => isControl(each))]) {
    const valid = owner.inputs(endpoint, 3);
    if (valid.length === 0) unreached.push(name);
    const [first = {}] = valid;
    const fields = Object.keys(fieldsOf(endpoint));
    const bad = fc.constantFrom(first, ...valid).chain((input) => spoiled(input, fields));
    const numRuns = fields.length > 0 ? SPOILED_INPUTS : 1;

    for (const input of [
      ...valid,
      ...extremes(endpoint, first),
      ...fc.sample(bad, { numRuns, seed: SEED }),
    ]) {
      const { status } = await owner.call(endpoint, input);
      expect.soft(status, `${name} ${JSON.stringify(input).slice(0, 400)}`).toBeLessThan(500);
    }
  }
  // Input that never passes a schema tests little, so the vocabulary must keep up with the table.
  expect(unreached.length, unreached.join()).toBeLessThan(TABLE.length / 10);
});

sqliteTest(
  'every change can be looked up by its key, runs once, and never runs after it was given up',
  LONG,
  async () => {
    const { exchange, owner } = await openWorld();
    const made: string[] = [];

    for (const [name, endpoint] of PRODUCT.filter(([, each]) => isChange(each))) {
      for (const input of owner.inputs(endpoint, 2)) {
        const send = (key: string) => owner.call(endpoint, input, { [IDEMPOTENCY_HEADER]: key });
        const [givenUp, key] = [randomUUID(), randomUUID()];
        await exchange.api.resolveRequest({ key: givenUp });
        expect.soft((await send(givenUp)).text, name).toContain('did not go through');

        const reply = await send(key);
        if (reply.status === 200) {
          made.push(name);
          expect.soft(await send(key), name).toEqual(reply);
        }
        const { data } = JSON.parse(reply.text);
        const outcome = reply.status === 200 ? { status: 'DONE', data } : { status: 'NOT_DONE' };
        const lookup = await owner.call(endpoints.resolveRequest, { key });
        expect.soft(JSON.parse(lookup.text).data, name).toEqual(outcome);
      }
    }
    expect(made).toEqual(expect.arrayContaining(['changePassword', 'createApiKey', 'addOrder', 'logout']));
  },
);
