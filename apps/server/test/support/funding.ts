import { randomUUID } from 'node:crypto';
import type { InputOf } from '@partbook/contracts';
import type { Controls } from '../../src/testkit/controls';
import type { TestMember } from '../../src/testkit/member';
import { FUND_PASSWORD } from './identity';
import { freshName } from './trading';

type MemberOptions = Partial<InputOf<'sandboxMember'>>;

/** A member's ways with one asset. */
export function holderOf(member: TestMember, unit: string) {
  return {
    ...member,
    wallet: () => member.api.wallet({ coin: unit }),
    address: async () => (await member.api.depositAddress({ unit })).address,
    deposits: async () => (await member.api.deposits({ unit })).content,
    withdrawals: async () => (await member.api.withdrawals({ unit })).content,
    withdraw: (amount: string, more: Partial<InputOf<'withdraw'>> = {}) =>
      member.api.withdraw({
        unit,
        amount,
        address: 'elsewhere',
        fee: '0',
        fundPassword: FUND_PASSWORD,
        requestId: randomUUID(),
        ...more,
      }),
  };
}

/** A new asset on the simulated chain, with a member whose account is old enough to withdraw without review. */
export async function freshCoin(
  exchange: Controls,
  rules: Partial<InputOf<'sandboxAsset'>> = {},
  balance = '0',
) {
  const unit = freshName('COIN');
  await exchange.api.sandboxAsset({ unit, scale: 8, autoWithdrawBelow: '100', ...rules });
  async function addHolder(amount = '0', options: MemberOptions = {}) {
    const member = { username: freshName('holder'), fundPassword: FUND_PASSWORD, ageDays: 2, ...options };
    return holderOf(
      await exchange.addMember({ ...member, balances: { [unit]: amount, ...options.balances } }),
      unit,
    );
  }
  const holder = await addHolder(balance);
  const send = async (amount: string) =>
    (await exchange.api.sandboxChainSend({ unit, amount, address: await holder.address() })).txid;
  return { unit, holder, addHolder, send };
}
