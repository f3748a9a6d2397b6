import { setApprovalPolicy } from './approvals/policy';
import type { Actor } from './approvals/records';
import { claimHandlers } from './claims/commands';
import { cancelSuspendedOrders, changeAccountStatus } from './change-account-status';
import { correctionHandlers } from './corrections/commands';
import { fundingHandlers } from './funding/commands';
import { collectDebts } from './ledger/debt';
import { grantFunds } from './ledger/grant';
import { saveAsset } from './listings/assets';
import { accept, type Outcome } from './outcome';
import { withPrefetch, type RowsNeeded } from './prefetch';
import { purchaseHandlers } from './purchases/commands';
import { sellingHandlers } from './selling/commands';
import { noChanges, type CommandContext, type ExchangeState } from './state';
import { billMember, collectArrears } from './storage/billing';
import { closeElapsedDays } from './storage/calendar';
import { amendOrder } from './trading/amend-order';
import { cancelAllOrders, cancelOrder } from './trading/cancel-order';
import { importCandles } from './trading/import-candles';
import { createMarket, updateMarket } from './trading/markets';
import { placeOrder } from './trading/place-order';
import { replaceOrder } from './trading/replace-order';
import { runNewCascades, runStops } from './trading/run-stops';
import { warehouseHandlers } from './warehouse/commands';

/** Changes nothing. Its key is stored like any other's, so a request that comes later under that key is refused. */
function spendIdempotencyKey(_context: CommandContext, _input: object): Outcome<null> {
  return accept(null);
}

const handlers = {
  saveAsset,
  setApprovalPolicy,
  createMarket,
  updateMarket,
  changeAccountStatus,
  cancelSuspendedOrders,
  spendIdempotencyKey,
  grantFunds,
  importCandles: withPrefetch(importCandles, ({ symbol }) => ({ latestCandlesOf: symbol })),
  placeOrder,
  cancelOrder: withPrefetch(cancelOrder, ({ orderId }) => ({ orderId })),
  cancelAllOrders,
  amendOrder: withPrefetch(amendOrder, ({ orderId }) => ({ orderId })),
  replaceOrder: withPrefetch(replaceOrder, ({ orderId }) => ({ orderId })),
  runStops,
  ...claimHandlers,
  ...correctionHandlers,
  ...fundingHandlers,
  ...purchaseHandlers,
  ...sellingHandlers,
  ...warehouseHandlers,
};

type Handlers = typeof handlers;

export type CommandType = keyof Handlers;
export const COMMAND_TYPES = Object.keys(handlers) as CommandType[];
export type CommandInput<Type extends CommandType> = Parameters<Handlers[Type]>[1];
export type CommandValue<Type extends CommandType> = Extract<
  ReturnType<Handlers[Type]>,
  { ok: true }
>['value'];

/** Plain serialisable data. */
export type Command = {
  [Type in CommandType]: { type: Type; input: CommandInput<Type>; actor?: Actor };
}[CommandType];

type AnyHandler = ((context: CommandContext, input: Command['input']) => Outcome<unknown>) & {
  rowsNeeded?: (input: Command['input']) => RowsNeeded;
};

export function rowsNeededBy({ type, input }: Command): RowsNeeded {
  return (handlers[type] as AnyHandler).rowsNeeded?.(input) ?? {};
}

/** The context that the commands of one batch share. */
export function beginBatch(state: ExchangeState, now: number): CommandContext {
  const context: CommandContext = {
    state,
    changes: noChanges(),
    now,
    rowsNeeded: {},
    billStorageOf: (memberId) => billMember(context, memberId),
  };
  return context;
}

/** Synchronous and free of I/O. A refusal changes nothing but what midnight had made due; a broken invariant throws. */
export function applyCommand(context: CommandContext, command: Command): Outcome<unknown> {
  context.rowsNeeded = rowsNeededBy(command);
  context.actor = command.actor;
  closeElapsedDays(context);
  const outcome = (handlers[command.type] as AnyHandler)(context, command.input);
  runNewCascades(context);
  collectDebts(context);
  collectArrears(context);
  return outcome;
}
