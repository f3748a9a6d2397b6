import { LIMITS } from '@partbook/contracts';
import type { OrderStep, TradeRecord } from '../../core/trading/records';
import { chunksOf } from '../../platform/time-slices';
import type { MemberChanges } from '../../feed/member-changes';
import { SetMap } from '../../feed/set-map';
import { presentWallet } from '../../presenters/account';
import type { Views } from '../../views/views';
import type { Commit } from '../../writer/events';
import { padded } from '../decimals';
import { executionReports } from './execution-reports';

/** More than one commit can hold for a member, so that execution ids rise with the commits' numbers. */
const EXECUTIONS_A_COMMIT = 100_000;

/** What one commit means for one member, as Binance's user data events. */
export function* userEvents(views: Views, commit: Commit, changes: MemberChanges): Generator<object> {
  const tradesOf = new SetMap<number, TradeRecord>();
  for (const { orderId, trade } of changes.fills) tradesOf.add(orderId, trade);
  const stepsOf = new SetMap<number, OrderStep>();
  for (const step of commit.orderSteps) stepsOf.add(step.orderId, step);
  let executionId = commit.commitNumber * EXECUTIONS_A_COMMIT;
  for (const order of changes.orders) {
    const { rules } = views.market(order.symbol);
    const happened = {
      isNew: order.id >= commit.firstOrderId,
      trades: [...tradesOf.get(order.id)],
      steps: [...stepsOf.get(order.id)],
    };
    for (const report of executionReports(order, happened, rules)) {
      executionId += 1;
      yield Object.assign(report, { I: executionId });
    }
  }

  for (const balances of chunksOf(changes.balances, LIMITS.socketMessageRecords)) {
    const wallets = balances.map((balance) => presentWallet(views.asset(balance.unit), balance, views));
    const positions = wallets.map(({ unit, available, frozen }) => ({
      a: unit,
      f: padded(available),
      l: padded(frozen),
    }));
    yield { e: 'outboundAccountPosition', E: commit.time, u: commit.time, B: positions };
  }
}
