import { endpoints, type Endpoint } from '@partbook/contracts';
import { Validator } from '@seriousme/openapi-schema-validator';
import { expect, test } from 'vitest';
import { openExchange } from './support/exchange';

async function documentOf(mode: 'sandbox' | 'live') {
  const { url } = await openExchange({ mode });
  return (await fetch(`${url}/openapi.json`)).json();
}

test('/openapi.json is valid OpenAPI, and describes every endpoint', async () => {
  const document = await documentOf('sandbox');

  expect(await new Validator().validate(document)).toEqual({ valid: true });
  for (const [name, { path, method, access, keyScope }] of Object.entries<Endpoint>(endpoints)) {
    const operation = document.paths[path][method.toLowerCase()];
    expect([operation.operationId, operation['x-key-scope']]).toEqual([name, keyScope]);
    expect(operation.security[0]).toEqual(access === 'member' ? { session: [] } : undefined);
  }
  // Code generators stumble over both.
  expect(JSON.stringify(document)).not.toMatch(/"items":false|"\*\/\*"/);
  const { AddOrderBody: addOrder, CancelOrderReply: cancelled } = document.components.schemas;
  expect(cancelled.properties.data).toEqual({ $ref: '#/components/schemas/Order' });
  expect(addOrder.required).toEqual(['symbol', 'direction', 'type', 'amount']);
  expect(addOrder.properties.amount.type).toBe('string');
  expect(document.paths['/api/exchange/order/detail/{id}'].get.parameters).toMatchObject([
    { name: 'id', in: 'path' },
  ]);
});

test('the copy that /docs browses is valid OpenAPI 3.0, with the same routes', async () => {
  const { url } = await openExchange();
  const read = async (path: string) => (await fetch(url + path)).json();
  const browsed = await read('/docs/openapi-3.0.json');

  expect(browsed.openapi).toBe('3.0.3');
  expect(await new Validator().validate(browsed)).toEqual({ valid: true });
  expect(Object.keys(browsed.paths)).toEqual(Object.keys((await read('/openapi.json')).paths));
});

test("a live exchange's document has no sandbox route", async () => {
  const paths = Object.keys((await documentOf('live')).paths);

  expect(paths).toContain('/market/symbol');
  expect(paths.filter((path) => path.startsWith('/api/sandbox'))).toEqual([]);
});
