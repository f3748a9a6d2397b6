import { ApiError, errorCode, type ErrorName } from '@partbook/contracts';
import { expect, test } from 'vitest';
import { RequestIds } from '@/shared/api/request-ids';

/** Sends each request with its outcome, and gives each distinct id a letter. */
async function idsOf(...requests: [contents: string, error?: ErrorName][]) {
  const ids = new RequestIds();
  const used: string[] = [];
  for (const [contents, error] of requests) {
    const sending = ids.send(contents, async (id) => {
      used.push(id);
      if (error) throw new ApiError({ code: errorCode(error), error, message: '', data: null });
    });
    await (error ? expect(sending).rejects.toMatchObject({ error }) : sending);
  }
  return used.map((id) => 'abcd'[[...new Set(used)].indexOf(id)]).join('');
}

test('a request keeps its id until its outcome is known', async () => {
  expect(await idsOf(['buy', 'UNAVAILABLE'], ['buy', 'RATE_LIMITED'], ['buy'], ['buy'])).toBe('aaab');
});

test('other contents, or a plain refusal, get a new id', async () => {
  expect(await idsOf(['buy', 'UNAVAILABLE'], ['sell'], ['buy'])).toBe('aba');
  expect(await idsOf(['buy', 'INSUFFICIENT_FUNDS'], ['buy'])).toBe('ab');
});
