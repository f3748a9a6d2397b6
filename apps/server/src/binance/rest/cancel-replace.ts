import type { ErrorName, Order } from '@partbook/contracts';
import type { UsableKey } from '../../modules/accounts/api-keys/api-keys';
import type { Services } from '../../modules/services';
import { replaceOrder } from '../../modules/trading/orders/amendments';
import { cancelOrder, placeOrder } from '../../modules/trading/orders/trading';
import { AppError } from '../../platform/app-error';
import { asBinanceError, BinanceError, unknownOrder } from '../errors';
import { cancelledOrder } from '../order-shapes';
import type { Parameters } from '../parameters';
import { CLIENT_ID, placedOrder, readNewOrder, type OrderRequest } from './new-order';
import type { Work } from './operation';
import { findOrder, readOrderName } from './order-names';
import { checkFilters } from './test-order';

/** Binance's answer about one half of the request. */
interface Half {
  result: 'SUCCESS' | 'FAILURE' | 'NOT_ATTEMPTED';
  response: object | null;
}

const NOT_ATTEMPTED: Half = { result: 'NOT_ATTEMPTED', response: null };

/** These answer the whole request. Either the outcome is unknown, or nothing should be cancelled for such an order. */
const WHOLE_FAILURES: ErrorName[] = ['UNAVAILABLE', 'VALIDATION', 'OUT_OF_LIMITS', 'ID_REUSED'];

interface Replacing extends OrderRequest {
  key: UsableKey;
  cancelId: string | undefined;
  /** Whether the new order is placed even if the old one cannot be cancelled. */
  allowsFailure: boolean;
}

export function cancelReplace(services: Services, parameters: Parameters, key: UsableKey): Work {
  const request = readNewOrder(services, parameters);
  const name = readOrderName(request.rules, parameters, ['cancelOrderId', 'cancelOrigClientOrderId']);
  const mode = parameters.requiredChoice('cancelReplaceMode', ['STOP_ON_FAILURE', 'ALLOW_FAILURE']);
  const cancelId = parameters.optional('cancelNewClientOrderId', CLIENT_ID);
  // We do not count unfilled orders, so the two modes are alike.
  parameters.choice('orderRateLimitExceededMode', ['DO_NOTHING', 'CANCEL_ONLY']);
  const replacing = { ...request, key, cancelId, allowsFailure: mode === 'ALLOW_FAILURE' };
  return async () => {
    checkFilters(services, request);
    const old = await findOrder(services, key.memberId, name);
    const halves = old ? await replace(services, replacing, old) : await placeAlone(services, replacing);
    return answerOf(...halves);
  };
}

/** On Binance one half can stand without the other. Whichever stand are carried out by a single command. */
async function replace(services: Services, replacing: Replacing, { orderId }: Order): Promise<[Half, Half]> {
  const { key, order, cancelId } = replacing;
  try {
    const placed = await replaceOrder(services, key.memberId, { ...order, orderId }, key.reuseClientOrderIds);
    return [success(cancelledOrder(placed.replaced, cancelId)), success(placedOrder(placed, replacing))];
  } catch (error) {
    if (!(error instanceof AppError) || WHOLE_FAILURES.includes(error.error)) throw error;
    if (error.error === 'ORDER_CLOSED') return placeAlone(services, replacing);
    return cancelAlone(services, replacing, Number(orderId), failure(error));
  }
}

/** The new order has been refused. */
async function cancelAlone(
  services: Services,
  { key, cancelId, allowsFailure }: Replacing,
  orderId: number,
  place: Half,
): Promise<[Half, Half]> {
  const cancel = await attempt(async () =>
    cancelledOrder(await cancelOrder(services, key.memberId, orderId), cancelId),
  );
  return [cancel, cancel.result === 'SUCCESS' || allowsFailure ? place : NOT_ATTEMPTED];
}

/** There is nothing to cancel. */
async function placeAlone(services: Services, replacing: Replacing): Promise<[Half, Half]> {
  const { key, order, allowsFailure } = replacing;
  const cancel = failure(unknownOrder());
  if (!allowsFailure) return [cancel, NOT_ATTEMPTED];
  const place = await attempt(async () =>
    placedOrder(await placeOrder(services, key.memberId, order, key.reuseClientOrderIds), replacing),
  );
  return [cancel, place];
}

function success(response: object): Half {
  return { result: 'SUCCESS', response };
}

function failure(thrown: unknown): Half {
  const { status, body } = asBinanceError(thrown);
  if (status >= 500) throw thrown;
  return { result: 'FAILURE', response: body };
}

async function attempt(work: () => Promise<object>): Promise<Half> {
  try {
    return success(await work());
  } catch (thrown) {
    return failure(thrown);
  }
}

function answerOf(cancel: Half, place: Half): object {
  const data = {
    cancelResult: cancel.result,
    newOrderResult: place.result,
    cancelResponse: cancel.response,
    newOrderResponse: place.response,
  };
  const successes = [cancel, place].filter(({ result }) => result === 'SUCCESS').length;
  if (successes === 2) return data;
  if (successes === 1) throw new BinanceError(-2021, 'Order cancel-replace partially failed.', 409, data);
  throw new BinanceError(-2022, 'Order cancel-replace failed.', 400, data);
}
