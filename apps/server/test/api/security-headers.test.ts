import { expect } from 'vitest';
import { openExchange, test } from '../support/exchange';

test('pages carry the content policy, and the API refuses type guessing', async () => {
  const { url } = await openExchange();

  const policy = (await fetch(`${url}/docs`)).headers.get('content-security-policy');
  expect(policy).toContain("script-src 'self';");
  expect(policy).toContain("frame-ancestors 'none'");
  expect((await fetch(`${url}/market/symbol`)).headers.get('x-content-type-options')).toBe('nosniff');
});
