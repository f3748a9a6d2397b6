import { expect } from 'vitest';
import { expectRefusal, openExchange, test } from '../support/exchange';

test('a member logs in by e-mail in any letter case, or by username', async () => {
  const exchange = await openExchange();
  const { id, email } = await exchange.addMember({ username: 'Trader', password: 'secret1' });

  for (const account of [`  ${email.toUpperCase()} `, 'trader']) {
    expect(await exchange.api.login({ account, password: 'secret1' })).toMatchObject({
      id,
      username: 'Trader',
    });
  }
  await expectRefusal(exchange.api.login({ account: email, password: 'secret2' }), 'BAD_CREDENTIALS');
});
