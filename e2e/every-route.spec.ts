import { expectAccessible, expectNoSidewaysScroll } from './support/checks';
import { expect, PHONE, test, type TestExchange } from './support/fixtures';
import { navigate, watchRequests } from './support/navigation';
import { readRouteTable } from './support/route-table';

const LOOKS = [
  { language: 'zh', skin: 'night' },
  { language: 'en', skin: 'day' },
  { language: 'zh', skin: 'day' },
  { language: 'en', skin: 'night' },
] as const;

/** Stands in for any parameter without a sample, so that page is seen in its "not found" state. */
const UNKNOWN = '987654321';
const TIME_FOR_A_ROUTE_MS = 15_000;

async function addressOf(pattern: string, { api }: TestExchange) {
  if (pattern === '/announcement/:id') return `/announcement/${(await api.announcements()).content[0]?.id}`;
  if (pattern === '/helpdetail') return `/helpdetail?id=${(await api.helpArticles())[1]?.id}`;
  return pattern.replace(/:\w+\??|\*/g, UNKNOWN);
}

test.use({ exchangeOptions: { demo: true } });

test('every route renders cleanly on a phone, for a visitor and for a member', async ({
  exchange,
  visit,
  problems,
}) => {
  const routes = await readRouteTable();
  expect(routes).toContainEqual({ pattern: '/uc/entrust/history', membersOnly: true });
  test.setTimeout(routes.length * TIME_FOR_A_ROUTE_MS);
  problems.allow(new RegExp(`status of 40[04].*${UNKNOWN}`));
  const member = await exchange.addMember({ username: 'sweeper', balances: { USDT: '1234567.89' } });
  const symbol = 'BTC/USDT';
  await member.api.addOrder({ symbol, type: 'MARKET_PRICE', direction: 'BUY', amount: '500' });
  await member.api.addOrder({ symbol, type: 'LIMIT_PRICE', direction: 'BUY', amount: '1', price: '1000' });

  // Each pair of language and skin visits every second route, so that each route is seen in both languages and both skins.
  for (const [turn, look] of LOOKS.entries()) {
    const isMember = turn % 2 === 1;
    const page = await visit('/about-us', {
      ...look,
      viewport: PHONE,
      member: isMember ? member : undefined,
    });
    await expect(page.getByRole('article')).toBeVisible();
    const settled = watchRequests(page);

    for (const { pattern, membersOnly } of routes.filter((_, index) => index % 2 === Math.floor(turn / 2))) {
      const check = async () => {
        const problemsBefore = problems.unexpected().length;
        await navigate(page, await addressOf(pattern, exchange));
        await settled();
        await expect(page.getByRole('main')).not.toBeEmpty();
        if (membersOnly && !isMember) {
          await expect(page).toHaveURL(/\/login\/returnUrl\//);
        } else {
          await expectNoSidewaysScroll(page);
          await expectAccessible(page);
        }
        expect(problems.unexpected().slice(problemsBefore)).toEqual([]);
      };
      // A fault on one route does not hide those on the next.
      const name = `${pattern} as a ${isMember ? 'member' : 'visitor'} (${look.language}, ${look.skin})`;
      await expect.soft(test.step(name, check), name).resolves.toBeUndefined();
    }
    await page.close();
  }
});
