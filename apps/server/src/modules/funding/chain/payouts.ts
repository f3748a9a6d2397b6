import { WITHDRAWAL_STATUS } from '@partbook/contracts';
import type { WithdrawalRecord } from '../../../core/funding/records';
import { withdrawalFromRow } from '../../../writer/funding-rows';
import { alertOperators } from '../../notices/notices';
import { heldBecause } from '../holds';
import { dispatch, hotWalletCanSend, hotWalletHas, nextHotNonce, raised } from './dispatch';
import { assetOf, eachInTurn, ignoreRefusal, type Pass } from './pass';

/** Signs the approved withdrawals, oldest first. One that has to wait holds up no other. */
export async function payWithdrawals(pass: Pass): Promise<void> {
  const rows = await pass.services.database.prisma.withdrawal.findMany({
    where: {
      open: true,
      status: WITHDRAWAL_STATUS.TRANSFERRING,
      method: 'CHAIN',
      nonce: null,
      operator: null,
    },
    orderBy: { id: 'asc' },
  });
  await eachInTurn(pass, rows, (row) => pay(pass, withdrawalFromRow(row)));
}

async function pay(
  pass: Pass,
  { id, memberId, unit, address, amount, fee }: WithdrawalRecord,
): Promise<void> {
  const { services, chain } = pass;
  const asset = assetOf(pass, unit);
  if (!asset || (await heldBecause(services, memberId))) return;
  const order = { from: chain.hotWallet, asset, recipient: address, amount: amount - fee };
  // Asked first, because an empty wallet would make any transfer look as if its recipient refused it.
  if (!(await hotWalletHas(pass, asset, order.amount))) return;

  const gasLimit = await chain.gasLimit(order);
  if (gasLimit === null) return refundUnpayable(pass, id);
  const gas = { gasLimit, gasPrice: raised(await chain.gasPrice()) };
  if (!(await hotWalletCanSend(pass, order, gas))) return;
  await dispatch(pass, { purpose: 'PAYOUT', withdrawalId: id, nonce: await nextHotNonce(pass), order, gas });
}

async function refundUnpayable({ services }: Pass, id: number): Promise<void> {
  const refunded = await services.commands
    .send('failPayout', { id, operator: null, reason: null })
    .catch(ignoreRefusal);
  if (!refunded) return;
  const message = { key: 'payoutFailedAlert', values: { id } } as const;
  await alertOperators(services, { cause: `withdrawal:${id}:failed`, message });
}
