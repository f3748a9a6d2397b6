import { randomBytes } from 'node:crypto';
import { expect } from 'vitest';
import { consoleRouter } from '../../src/app/console-router';
import { fieldsOf } from '../../src/modules/operations/action-log/logged-input';
import { SENTENCES } from '../../src/modules/operations/action-log/sentences';
import { addOperator, refusalOf } from '../support/console';
import { openExchange, test } from '../support/exchange';
import { addHolder } from '../support/warehouse';

test('every change has a sentence, and an input that was cut short is still read', () => {
  const changes = Object.entries(consoleRouter._def.procedures)
    .filter(([path, { _def }]) => _def.type === 'mutation' && path !== 'entrance.beginSetup')
    .map(([path]) => path);
  expect(changes).toContain('withdrawals.markPaid');
  expect(changes.filter((path) => !SENTENCES[path])).toEqual([]);
  expect(fieldsOf('{"correctionId":"7","payments":[{"memberId":12,"amount":"1')).toEqual({
    correctionId: '7',
    memberId: '12',
  });
});

test('the log reads as sentences, and is searched by member, number or operator', async () => {
  const exchange = await openExchange();
  await exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 });
  const holder = await addHolder(exchange);
  const { unit, lotId } = await holder.stock('SS54', '100', '2412');
  const { id } = await holder.ship({ [unit]: '4' });
  const [ann, bob] = [await addOperator(exchange, 'ann'), await addOperator(exchange, 'bob')];
  await ann.warehouse.shipments.review.mutate({ id, approve: false, reason: 'No such street' });
  await bob.warehouse.lots.quarantine.mutate({ lotId, reason: 'Damp' });
  await refusalOf(bob.members.resetTotp.mutate({ memberId: '\0' as never }));
  await refusalOf(
    bob.catalogue.updateMaker.mutate({
      name: ['\0\ud800', ...Array.from({ length: 18 }, () => randomBytes(100).toString('hex'))],
    } as never),
  );

  const found = async (search: string) => (await ann.operators.actions.query({ search })).content;
  const { username } = await holder.api.myInfo();
  expect(await found(username.toUpperCase())).toMatchObject([
    { operator: 'bob', text: 'Quarantined lot L000001', reason: 'Damp', username },
    { operator: 'ann', text: 'Rejected delivery S000001', subject: 'S000001', outcome: 'OK' },
  ]);
  expect(await found('s000001')).toMatchObject([{ operator: 'ann' }]);
  expect(await found('BOB')).toHaveLength(3);
});
