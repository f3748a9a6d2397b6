import type { MessageKey, Order } from '@partbook/contracts';
import type { UsableKey } from '../../modules/accounts/api-keys/api-keys';
import type { Services } from '../../modules/services';
import { amendAndRename, amendOrder } from '../../modules/trading/orders/amendments';
import { AppError } from '../../platform/app-error';
import { PADDED_ZERO } from '../decimals';
import { BinanceError } from '../errors';
import { orderFields, workingTimeOf } from '../order-shapes';
import type { Parameters } from '../parameters';
import { readMarket } from '../symbols';
import { CLIENT_ID, DECIMAL, positive } from './new-order';
import type { Work } from './operation';
import { findOrder, readOrderName } from './order-names';

const AMEND_REJECTED = -2038;
const UNKNOWN_ORDER = 'Unknown order sent.';

const REJECTIONS: Partial<Record<MessageKey, string>> = {
  ORDER_CLOSED: UNKNOWN_ORDER,
  ID_REUSED: 'Duplicate order sent.',
  amountUnchanged: 'The requested action would change no state; rejecting',
  amountNotLower: 'Order amend (quantity increase) is not supported.',
  // Binance documents no text for this.
  amountNotAboveTraded: 'The new quantity must be above the executed quantity.',
};

export function amendKeepingPriority(services: Services, parameters: Parameters, key: UsableKey): Work {
  const { memberId, reuseClientOrderIds } = key;
  const name = readOrderName(readMarket(services.views, parameters).rules, parameters);
  const amount = positive(parameters.required('newQty', DECIMAL), 'LOT_SIZE');
  const clientOrderId = parameters.optional('newClientOrderId', CLIENT_ID);
  return async () => {
    const order = await findOrder(services, memberId, name);
    if (!order) throw new BinanceError(AMEND_REJECTED, UNKNOWN_ORDER);
    const { orderId } = order;
    const formerId = orderFields(order).clientOrderId;
    try {
      const amended = await (clientOrderId === undefined || clientOrderId === formerId
        ? amendOrder(services, memberId, { orderId, amount })
        : amendAndRename(services, memberId, { orderId, amount, clientOrderId }, reuseClientOrderIds));
      // The event's own id is given out when the commit is published.
      return {
        transactTime: amended.updatedTime,
        executionId: -1,
        amendedOrder: amendedFields(amended, formerId),
      };
    } catch (error) {
      const rejection = error instanceof AppError && REJECTIONS[error.text.key];
      throw rejection ? new BinanceError(AMEND_REJECTED, rejection) : error;
    }
  };
}

/** Binance names the quantities differently here. */
function amendedFields(order: Order, origClientOrderId: string): object {
  const { origQty, origQuoteOrderQty, cummulativeQuoteQty, ...fields } = orderFields(order);
  return {
    ...fields,
    origClientOrderId,
    qty: origQty,
    preventedQty: PADDED_ZERO,
    quoteOrderQty: origQuoteOrderQty,
    cumulativeQuoteQty: cummulativeQuoteQty,
    workingTime: workingTimeOf(order) ?? undefined,
  };
}
