import type { Page } from '@playwright/test';
import { expectAccessible, stored, toastOf } from './support/checks';
import { expect, test } from './support/fixtures';
import { openMarket } from './support/trading';

async function logIn(page: Page, account: string, password: string) {
  await page.getByLabel('E-mail, phone or username').fill(account);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByRole('button', { name: 'Log in' }).click();
}

async function logOut(page: Page, username: string) {
  await page.getByTitle(username, { exact: true }).click();
  await page.getByRole('button', { name: 'Log out' }).click();
}

function refusal(status: number, code: number, error: string, message: string) {
  return { status, json: { code, error, message, data: null } };
}

test('a member logs in, comes back to their page, and logs out', async ({ exchange, visit, problems }) => {
  problems.allow(/status of 400.*login/);
  await openMarket(exchange);
  const { email } = await exchange.addMember({ username: 'alexandra', password: 'secret-1' });
  const page = await visit('/exchange?symbol=BTC%2FUSDT', { prepare: (blank) => blank.clock.install() });
  await page.getByRole('link', { name: 'Log in to trade' }).click();
  await expect(page).toHaveURL(/\/login\/returnUrl\//);
  await page.reload();

  await logIn(page, '', '12345');
  await expect(page.getByText('Please input email or phone number')).toBeVisible();
  await expect(page.getByText('The password needs at least 6 characters')).toBeVisible();
  await logIn(page, email, 'mistaken');
  await expect(page.getByText('Wrong account or password')).toBeVisible();
  await expectAccessible(page);

  await logIn(page, ` ${email.toUpperCase()} `, 'secret-1');
  await expect(page).toHaveURL('/exchange?symbol=BTC%2FUSDT');
  await expect(page.getByTitle('alexandra')).toHaveText('alex…');
  expect(JSON.parse((await stored(page, 'MEMBER')) ?? '')).toMatchObject({ username: 'alexandra' });
  expect(JSON.parse((await stored(page, 'TOKEN')) ?? '')).toEqual({ token: expect.any(String) });
  expect(await stored(page, 'LOGINTIMES')).toBe('1');

  await page.reload();
  await expect(page.getByText('No open orders')).toBeVisible();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
  await logOut(page, 'alexandra');
  await expect(toastOf(page, 'You have logged out')).toBeVisible();
  expect(await stored(page, 'MEMBER')).toBeNull();
  await page.clock.runFor(1499);
  await expect(page).toHaveURL(/exchange/);
  await page.clock.runFor(1);
  await expect(page).toHaveURL('/');
});

test('a return URL on another site leads to the root', async ({ exchange, visit }) => {
  await exchange.addMember({ username: 'alice', password: 'secret-1' });
  const page = await visit(`/login/returnUrl/${encodeURIComponent('//other.test/page')}`);
  await logIn(page, 'alice', 'secret-1');
  await expect(page).toHaveURL('/');
});

test('a restored login is dropped only when the server says so', async ({ exchange, visit, problems }) => {
  problems.allow(/ERR_FAILED.*check\/login/);
  const { buyer } = await openMarket(exchange);
  const page = await visit('/exchange', {
    member: buyer,
    prepare: (blank) => blank.route('**/check/login', (route) => route.abort(), { times: 1 }),
  });
  await expect(page.getByText('No open orders')).toBeVisible();
  await expect(toastOf(page, /./)).toHaveCount(0);

  await page.goto('about:blank');
  await buyer.api.logout();
  await page.goto('/exchange');
  await expect(page.getByRole('link', { name: 'Login' })).toBeVisible();
  await expect(page).toHaveURL('/exchange');
  expect(await stored(page, 'MEMBER')).toBeNull();
});

for (const [code, error] of [
  [3000, 'SESSION_ENDED'],
  [4000, 'NOT_SIGNED_IN'],
] as const) {
  test(`code ${code} clears the member and leads to the login page`, async ({
    exchange,
    visit,
    problems,
  }) => {
    problems.allow(/status of 401/);
    const { buyer } = await openMarket(exchange);
    const page = await visit('/exchange', {
      member: buyer,
      prepare: (blank) =>
        blank.route('**/favor/find', (route) => route.fulfill(refusal(401, code, error, ''))),
    });
    await expect(page).toHaveURL('/login');
    expect(await stored(page, 'MEMBER')).toBeNull();
  });
}

test('a token in a response replaces the stored one, and a refused logout says why', async ({
  exchange,
  visit,
  problems,
}) => {
  problems.allow(/status of 429/);
  const member = await exchange.addMember({ username: 'alice', password: 'secret-1' });
  const { token } = await exchange.api.login({ account: 'alice', password: 'secret-1' });
  const checked = { headers: { 'x-auth-token': token }, json: { code: 0, message: '', data: 1 } };
  const page = await visit('/exchange', {
    member,
    prepare: (blank) => blank.route('**/check/login', (route) => route.fulfill(checked)),
  });
  await expect.poll(() => stored(page, 'TOKEN')).toBe(JSON.stringify({ token }));

  await page.route('**/loginout', (route) =>
    route.fulfill(refusal(429, 429, 'RATE_LIMITED', 'Not just now')),
  );
  const request = page.waitForRequest('**/loginout');
  await logOut(page, 'alice');
  expect((await request).headers()['x-auth-token']).toBe(token);
  await expect(toastOf(page, 'Not just now')).toBeVisible();
  expect(await stored(page, 'MEMBER')).toContain('alice');
});

test("the server's verdict on a field is shown on that field", async ({ visit, problems }) => {
  problems.allow(/status of 400/);
  const page = await visit('/login');
  const { status, json } = refusal(400, 400, 'VALIDATION', 'Please check your input');
  await page.route('**/api/uc/login', (route) =>
    route.fulfill({ status, json: { ...json, fields: { account: 'Not this one' } } }),
  );
  await logIn(page, 'alice', 'secret-1');
  await expect(page.getByLabel('E-mail, phone or username')).toHaveAccessibleDescription('Not this one');
  await expect(page.getByText('Please check your input')).toHaveCount(0);
});
