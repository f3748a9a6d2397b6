import { toChangeSet } from '../core/change-set';
import { applyCommand, beginBatch, type Command } from '../core/commands';
import { refuse, type Outcome } from '../core/outcome';
import { workInRows } from '../core/state';
import type { Memory } from './load-state';
import type { Batch, IdempotencyKeyRecord } from './store/tables';

/** Makes a command safe to repeat: the caller's id for it, and a hash of its contents. */
export interface IdempotencyKey {
  key: string;
  fingerprint: string;
  /** Binance's rule for an order's id: a repeat is refused while that order is open, and is a new order after. */
  isReusable?: boolean;
}

export interface Submission {
  command: Command;
  time: number;
  idempotencyKey?: IdempotencyKey;
}

/** The command was carried out before, and made the thing with this id. */
export interface Repeat {
  ok: 'repeat';
  subjectId: string;
}

export type Answer<Value = unknown> = Outcome<Value> | Repeat;

export interface AppliedBatch {
  /** For the first commands. If they filled the batch, the others have not been applied. */
  answers: Answer[];
  /** Null when nothing changed. */
  batch: Batch | null;
}

/** A batch ends with the command that takes it past this, so that heavy commands never add up to one long step. */
const BATCH_ROWS = 3000;

export class CommandCrash extends Error {
  constructor(
    readonly index: number,
    cause: unknown,
  ) {
    super('A command broke the core', { cause });
  }
}

/** Changes the state in memory. Until the batch is committed, nobody may see that state or the answers. */
export function applyBatch(
  memory: Memory,
  submissions: Submission[],
  usedKeys: Map<string, IdempotencyKeyRecord>,
): AppliedBatch {
  const context = beginBatch(memory.state, memory.time);
  const newKeys = new Map<string, IdempotencyKeyRecord>();
  const reusedKeys = new Map<string, IdempotencyKeyRecord>();
  const firstOrderId = memory.state.lastIds.order + 1;

  function answer({ command, time, idempotencyKey }: Submission): Answer {
    const earlier = idempotencyKey && usedKeys.get(idempotencyKey.key);
    if (earlier && idempotencyKey.isReusable) {
      if (!isFreeAgain(memory, earlier, command)) return refuse('ID_REUSED');
    } else if (earlier) {
      return earlier.fingerprint === idempotencyKey.fingerprint
        ? { ok: 'repeat', subjectId: earlier.subjectId }
        : refuse('ID_REUSED');
    }
    context.now = Math.max(context.now, time);
    const outcome = applyCommand(context, command);
    if (outcome.ok && idempotencyKey) {
      const { key, fingerprint } = idempotencyKey;
      const stored = { key, fingerprint, subjectId: outcome.subjectId ?? '' };
      const isStoredAlready = earlier !== undefined && !newKeys.has(key);
      (isStoredAlready ? reusedKeys : newKeys).set(key, stored);
      usedKeys.set(key, stored);
    }
    return outcome;
  }

  const answers: Answer[] = [];
  for (const submission of submissions) {
    try {
      answers.push(answer(submission));
    } catch (error) {
      throw new CommandCrash(answers.length, error);
    }
    if (workInRows(context.changes) >= BATCH_ROWS) break;
  }

  const changeSet = toChangeSet(context.changes);
  const changed = newKeys.size > 0 || Object.values(changeSet).some((rows: unknown[]) => rows.length > 0);
  if (!changed) return { answers, batch: null };
  const position = { epoch: memory.epoch, commitNumber: memory.commitNumber + 1, time: context.now };
  const keys = { idempotencyKeys: [...newKeys.values()], reusedKeys: [...reusedKeys.values()] };
  return { answers, batch: { ...changeSet, ...position, firstOrderId, ...keys } };
}

/** Whether its order is closed, renamed, or about to be replaced. An id that was spent without an order is never free. */
function isFreeAgain({ state }: Memory, { key, subjectId }: IdempotencyKeyRecord, command: Command): boolean {
  if (subjectId === '') return false;
  const holder = state.openOrders.find(Number(subjectId))?.order;
  if (!holder || !key.endsWith(`:${holder.clientOrderId}`)) return true;
  return command.type === 'replaceOrder' && command.input.orderId === holder.id;
}
