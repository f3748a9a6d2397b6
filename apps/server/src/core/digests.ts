import { HOUR_MS } from '@partbook/contracts';
import type { LineRecord } from './inventory/records';
import { addJob } from './jobs';
import type { CommandContext } from './state';
import type { OrderRecord, TradeRecord } from './trading/records';

// The core only says that there is news. A job works out from the tables what to tell, and whether it is time to.

export const DIGEST_TRADES = 'digestTrades';
export const DIGEST_CONSIGNMENT = 'digestConsignment';

/** For the trades of one order in a part. They are news to each seller, and to each buyer whose bid or stop was waiting. */
export function queueTradeDigests(context: CommandContext, taker: OrderRecord, trades: TradeRecord[]): void {
  const isNewsToTaker = taker.direction === 'SELL' || taker.stopPrice !== null;
  const transferId = context.state.lastIds.transfer;
  for (const { makerId, takerId } of trades) {
    for (const memberId of isNewsToTaker ? [makerId, takerId] : [makerId]) {
      if (isFirstInBatch(context, `member:${memberId}`))
        addJob(context, DIGEST_TRADES, `${memberId}:${transferId}`, { memberId });
    }
  }
}

/** One job looks at once, for a step that is complete. Another looks an hour later, for one that was left half done. */
export function queueConsignmentDigest(context: CommandContext, line: LineRecord): void {
  const { consignmentId, id, status } = line;
  if (!isFirstInBatch(context, `consignment:${consignmentId}`)) return;
  const { now } = context;
  addJob(context, DIGEST_CONSIGNMENT, `${id}:${status}:${now}`, { consignmentId, isLate: false });
  const hour = `${consignmentId}:hour:${Math.floor(now / HOUR_MS)}`;
  addJob(context, DIGEST_CONSIGNMENT, hour, { consignmentId, isLate: true }, HOUR_MS);
}

/** A job sees all that its batch has committed, so one for each subject is enough. */
function isFirstInBatch({ changes: { digested } }: CommandContext, subject: string): boolean {
  if (digested.has(subject)) return false;
  digested.add(subject);
  return true;
}
