import { randomBytes } from 'node:crypto';
import { sandboxFundingEndpoints, type ReceivingAccounts } from '@partbook/contracts';
import { readUnits } from '../core/money';
import { readAssetChain } from '../modules/funding/assets/assets';
import { readDeposit } from '../modules/funding/deposits/deposits';
import {
  confirmDeposit,
  finishPayout,
  rejectDeposit,
  reviewWithdrawal,
  takePayout,
} from '../modules/funding/operator/decisions';
import { RECEIVING_ACCOUNTS } from '../modules/funding/settings';
import { readWithdrawal } from '../modules/funding/withdrawals/withdrawals';
import type { Services } from '../modules/services';
import { AppError, invalidField } from '../platform/app-error';
import { implement, type Route } from '../platform/http/routes';
import { Miner } from './chain/miner';

/** Who decided, where a control did. */
const operator = 'sandbox';

const DEMO_HOLDER = {
  holder: '芯市沙盒 Partbook (demo)',
  bank: '',
  branch: '',
  bic: '',
  routingNumber: '',
  qrImage: null,
};
const DEMO_ACCOUNTS: ReceivingAccounts = {
  BANK: { ...DEMO_HOLDER, bank: '演示银行 Demo Bank', number: '0000 0000 0000 0000' },
  ALIPAY: { ...DEMO_HOLDER, number: 'pay@sandbox.example' },
  WECHAT: { ...DEMO_HOLDER, number: 'partbook-demo' },
};

function madeUpNumber(): string {
  return `demo-${randomBytes(8).toString('hex')}`;
}

/** Gives the sandbox accounts to receive its currency, starts mining if it has demo data, and returns its controls. */
export async function startSandboxFunding(services: Services, currency: string): Promise<Route[]> {
  const { database, settings, config, leaderTasks } = services;
  const isSet = (await database.prisma.setting.count({ where: { key: RECEIVING_ACCOUNTS.key } })) > 0;
  // Alipay and WeChat pay in yuan.
  const accounts = currency === 'CNY' ? DEMO_ACCOUNTS : { ...DEMO_ACCOUNTS, ALIPAY: null, WECHAT: null };
  if (!isSet) await settings.write(RECEIVING_ACCOUNTS, accounts);
  const miner = new Miner(services);
  if (config.demo) await leaderTasks.add(() => miner.keepMining());
  return fundingControls(services, miner);
}

function fundingControls(services: Services, miner: Miner): Route[] {
  return implement(sandboxFundingEndpoints, {
    async sandboxChainSend({ unit, address, amount }) {
      const { network } = await readAssetChain(services, unit);
      if (network === null) throw invalidField('unit', { key: 'notForThisAsset', values: { unit } });
      const units = readUnits('amount', amount, services.views.asset(unit).scale);
      if (!units.ok) throw new AppError(units.error, { fields: units.fields });
      return { txid: await miner.chain.send(unit, address, units.value) };
    },
    sandboxMine: async ({ blocks }) => ({ height: await miner.mine(blocks) }),
    sandboxReorg: async ({ blocks, mineAgain }) => ({ height: await miner.reorganise(blocks, mineAgain) }),
    async sandboxReviewWithdrawal(decision) {
      await reviewWithdrawal(services, decision);
      await miner.catchUp();
      return readWithdrawal(services, decision.id);
    },
    async sandboxPayWithdrawal({ id, txid = madeUpNumber() }) {
      // A number that was refused leaves the payout taken.
      const row = await services.database.prisma.withdrawal.findUnique({ where: { id: BigInt(id) } });
      if (row?.operator !== operator) await takePayout(services, { id, operator });
      return finishPayout(services, { id, operator, txid });
    },
    async sandboxReviewDeposit({ id, approve, txid = madeUpNumber(), amount, reason = 'Sandbox' }) {
      if (!approve) return rejectDeposit(services, { id, operator, reason });
      const announced = await readDeposit(services, id);
      return confirmDeposit(services, { id, operator, txid, amount: amount ?? announced.amount });
    },
  });
}
