import { fillFields, logIn, press } from './support/accounts';
import { toastOf } from './support/checks';
import { expect, test, type TestExchange } from './support/fixtures';
import { liveTest } from './support/live';

/** Runs a mutation of the console, and gives its result. */
async function operate<Result>({ url }: TestExchange, token: string, procedure: string, input: object) {
  const response = await fetch(`${url}/trpc/${procedure}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'x-auth-token': token },
    body: JSON.stringify(input),
  });
  expect(response.status).toBe(200);
  return ((await response.json()) as { result: { data: Result } }).result.data;
}

liveTest('a site that cannot send codes says to ask for a link', async ({ visit }) => {
  const page = await visit('/register');
  await expect(page.getByRole('alert')).toContainText('This site opens accounts by invitation link');
  await page.getByRole('link', { name: 'Log in', exact: true }).click();
  await page.getByRole('link', { name: 'Forgot your password?' }).click();
  await expect(page.getByRole('alert')).toContainText('This site cannot send codes');
  await expect(page.getByRole('textbox')).toHaveCount(0);
});

test("a reset link works once, and its form holds to the operator's minimum", async ({
  exchange,
  visit,
  problems,
}) => {
  const { id, email } = await exchange.addMember({ username: 'alice', password: 'secret-1' });
  const { token } = await exchange.api.sandboxOperator({ name: 'operator' });
  await operate(exchange, token, 'site.save', { minPasswordLength: 10 });
  const { path } = await operate<{ path: string }>(exchange, token, 'members.createResetLink', {
    memberId: Number(id),
  });
  const page = await visit(path);
  const password = { 'New password': 'long-enough', 'Confirm password': 'long-enough' };

  await expect(page.getByPlaceholder('10+ characters')).toBeVisible();
  await fillFields(page, { 'New password': 'nine-only' });
  await expect(page.getByText('The password needs at least 10 characters')).toBeVisible();
  await fillFields(page, password);
  await press(page, 'Reset password');
  await expect(toastOf(page, 'Reset password success')).toBeVisible();
  await logIn(page, email, 'long-enough');
  await expect(page.getByTitle('alice', { exact: true })).toBeVisible();

  problems.allow(/status of 400.*link/);
  await page.goto(path);
  await fillFields(page, password);
  await press(page, 'Reset password');
  await expect(page.getByText('This link is wrong, used or expired')).toBeVisible();
});

test('a mistyped registration link says so', async ({ visit, problems }) => {
  problems.allow(/status of 400.*link/);
  const page = await visit('/register/link#mistyped');
  await fillFields(page, { Username: 'newcomer', Password: 'secret-1', 'Confirm password': 'secret-1' });
  await page.getByRole('checkbox').check();
  await press(page, 'Register');
  await expect(page.getByText('This link is wrong, used or expired')).toBeVisible();
});
