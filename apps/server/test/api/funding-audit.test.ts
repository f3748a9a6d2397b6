import { expect } from 'vitest';
import { suite, test } from '../support/exchange';
import { freshCoin } from '../support/funding';
import { useExchange } from '../support/trading';

suite('the audit of deposits and withdrawals', () => {
  const exchange = useExchange();

  test('catches each record that disagrees with the ledger', async () => {
    const { holder, send } = await freshCoin(exchange, {}, '10');
    await holder.withdraw('1');
    await send('5');
    await exchange.api.sandboxMine({ blocks: 2 });
    await holder.withdraw('2');
    const { prisma } = exchange.running().services.database;
    const damage = [
      ['Deposit', 'amount', "'1'", /DEPOSIT transfers/],
      ['Deposit', 'reversedAmount', "'1'", /DEPOSIT_REVERSAL transfers/],
      ['Balance', 'unconfirmed', "'1'", /unconfirmed balance/],
      ['Balance', 'debt', "'1'", /\(DEBT\)/],
      ['Withdrawal', 'fee', "'1'", /WITHDRAWAL_FEE transfers/],
      ['Dispatch', 'nonce', '7', /does not agree with the transactions signed/],
    ] as const;

    for (const [table, column, wrong, problem] of damage) {
      const [row] = await prisma.$queryRawUnsafe<{ value: string }[]>(
        `SELECT CAST("${column}" AS TEXT) AS value FROM "${table}"`,
      );
      const set = (value: string) => prisma.$executeRawUnsafe(`UPDATE "${table}" SET "${column}" = ${value}`);
      await set(wrong);
      const { problems } = await exchange.api.sandboxAudit();
      await set(`'${row?.value}'`);
      expect(problems.join('\n')).toMatch(problem);
    }
  });
});
