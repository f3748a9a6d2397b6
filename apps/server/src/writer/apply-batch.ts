import { applyCommand, type Command } from '../core/commands';
import { refuse, type Outcome } from '../core/outcome';
import { seal } from '../core/seal';
import { noChanges, type CommandContext, type ExchangeState } from '../core/state';
import type { Memory } from './load-state';
import type { Store } from './store/store';
import type { Batch, ReceiptRecord } from './store/tables';

/** Makes a command safe to repeat: the caller's id for it, and a hash of its contents. */
export interface RetryKey {
  key: string;
  fingerprint: string;
}

export interface Submission {
  command: Command;
  time: number;
  retry?: RetryKey;
}

/** The command was carried out before, and made the thing with this id. */
export interface Repeat {
  ok: 'repeat';
  subjectId: string;
}

export type Answer<Value = unknown> = Outcome<Value> | Repeat;

export interface History {
  receipts: Map<string, ReceiptRecord>;
  orderOwners: Map<number, number>;
}

export interface AppliedBatch {
  answers: Answer[];
  /** Null when nothing changed. */
  batch: Batch | null;
}

export class CommandCrash extends Error {
  constructor(
    readonly index: number,
    cause: unknown,
  ) {
    super('A command broke the core', { cause });
  }
}

/** Fetches, once for the whole batch, what its commands need and memory lacks. */
export async function recallHistory(
  store: Store,
  state: ExchangeState,
  submissions: Submission[],
): Promise<History> {
  const history: History = { receipts: new Map(), orderOwners: new Map() };
  const receiptKeys: string[] = [];
  const orderIds: number[] = [];
  for (const { command, retry } of submissions) {
    if (retry) receiptKeys.push(retry.key);
    if (command.type !== 'cancelOrder') continue;
    const { orderId } = command.input;
    // An order that is open now may be closed by an earlier command of this batch.
    const open = state.openOrders.find(orderId);
    if (open) history.orderOwners.set(orderId, open.order.memberId);
    else orderIds.push(orderId);
  }
  if (receiptKeys.length + orderIds.length === 0) return history;

  const { receipts, orders } = await store.recall({ receiptKeys, orderIds });
  for (const receipt of receipts) history.receipts.set(receipt.key, receipt);
  for (const order of orders) history.orderOwners.set(order.id, order.memberId);
  return history;
}

/** Changes the state in memory. Until the batch is committed, nobody may see that state or the answers. */
export function applyBatch(memory: Memory, submissions: Submission[], history: History): AppliedBatch {
  const context: CommandContext = {
    state: memory.state,
    changes: noChanges(),
    now: memory.time,
    closedOrderOwner: (orderId) => history.orderOwners.get(orderId),
  };
  const receipts: ReceiptRecord[] = [];
  const firstOrderId = memory.state.lastIds.order + 1;

  function answer({ command, time, retry }: Submission): Answer {
    const earlier = retry && history.receipts.get(retry.key);
    if (earlier) {
      return earlier.fingerprint === retry.fingerprint
        ? { ok: 'repeat', subjectId: earlier.subjectId }
        : refuse('ID_REUSED');
    }
    context.now = Math.max(context.now, time);
    const outcome = applyCommand(context, command);
    if (outcome.ok && retry) {
      const receipt = { ...retry, subjectId: outcome.subjectId ?? '' };
      history.receipts.set(receipt.key, receipt);
      receipts.push(receipt);
    }
    return outcome;
  }

  const answers = submissions.map((submission, index) => {
    try {
      return answer(submission);
    } catch (error) {
      throw new CommandCrash(index, error);
    }
  });

  const sealed = seal(context.changes);
  const changed = receipts.length > 0 || Object.values(sealed).some((rows: unknown[]) => rows.length > 0);
  if (!changed) return { answers, batch: null };
  const position = { epoch: memory.epoch, commitNumber: memory.commitNumber + 1, time: context.now };
  return { answers, batch: { ...sealed, ...position, firstOrderId, receipts } };
}
