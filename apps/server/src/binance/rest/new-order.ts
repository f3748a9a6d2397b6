import type { DetailedOrder, NewOrder, StopKind } from '@partbook/contracts';
import type { MarketRecord } from '../../core/listings/records';
import type { UsableKey } from '../../modules/accounts/api-keys/api-keys';
import type { Services } from '../../modules/services';
import { placeOrder } from '../../modules/trading/orders/trading';
import { padded } from '../decimals';
import { badCombination, BinanceError, neitherSent, orderRejected } from '../errors';
import { orderFields, SELF_TRADE_MODE, workingTimeOf } from '../order-shapes';
import type { Parameters } from '../parameters';
import { readMarket } from '../symbols';
import { oneCommand, type Work } from './operation';

export const DECIMAL = /^([0-9]{1,20})(\.[0-9]{1,19})?$/;
export const CLIENT_ID = /^[.A-Z:/a-z0-9_-]{1,36}$/;

const STOP_TYPES = new Map<string, { stopKind: StopKind; hasLimit: boolean }>([
  ['STOP_LOSS', { stopKind: 'STOP_LOSS', hasLimit: false }],
  ['STOP_LOSS_LIMIT', { stopKind: 'STOP_LOSS', hasLimit: true }],
  ['TAKE_PROFIT', { stopKind: 'TAKE_PROFIT', hasLimit: false }],
  ['TAKE_PROFIT_LIMIT', { stopKind: 'TAKE_PROFIT', hasLimit: true }],
]);

const UNSUPPORTED_PARAMETERS = { icebergQty: 'Iceberg', trailingDelta: 'Trailing stop' };

type Terms = Pick<
  NewOrder,
  'type' | 'amount' | 'amountIn' | 'price' | 'timeInForce' | 'stopPrice' | 'stopKind'
>;

export interface OrderRequest {
  rules: MarketRecord;
  order: NewOrder;
  detail: 'ACK' | 'RESULT' | 'FULL';
}

export function readNewOrder({ views }: Services, parameters: Parameters): OrderRequest {
  const { rules } = readMarket(views, parameters);
  const direction = parameters.requiredChoice('side', ['BUY', 'SELL'], [-1117, 'Invalid side.']);
  const type = parameters.required('type');
  refuseUnsupported(parameters);
  const terms = readTerms(type, parameters);
  const clientOrderId = parameters.optional('newClientOrderId', CLIENT_ID);
  const detail =
    parameters.choice('newOrderRespType', ['ACK', 'RESULT', 'FULL']) ??
    (type === 'LIMIT' || type === 'MARKET' ? 'FULL' : 'ACK');
  return { rules, order: { symbol: rules.symbol, direction, clientOrderId, ...terms }, detail };
}

export function newOrder(services: Services, parameters: Parameters, key: UsableKey): Work {
  const request = readNewOrder(services, parameters);
  return oneCommand(async () => {
    const placed = await placeOrder(services, key.memberId, request.order, key.reuseClientOrderIds);
    return placedOrder(placed, request);
  });
}

export function placedOrder(order: DetailedOrder, { rules, detail }: OrderRequest): object {
  const fields = orderFields(order);
  const transactTime = order.time;
  if (detail === 'ACK') {
    const { symbol, orderId, orderListId, clientOrderId } = fields;
    return { symbol, orderId, orderListId, clientOrderId, transactTime };
  }
  const fills = detail === 'FULL' ? fillsOf(order, rules.quote) : undefined;
  return Object.assign(fields, { transactTime, workingTime: workingTimeOf(order) ?? -1, fills });
}

function fillsOf(order: DetailedOrder, commissionAsset: string): object[] {
  return order.detail.map(({ price, amount, fee, tradeId }) => ({
    price: padded(price),
    qty: padded(amount),
    commission: padded(fee),
    commissionAsset,
    tradeId: Number(tradeId),
  }));
}

function notSupported(kind: string): BinanceError {
  return orderRejected(`${kind} orders are not supported for this symbol.`);
}

function refuseUnsupported(parameters: Parameters): void {
  for (const [name, kind] of Object.entries(UNSUPPORTED_PARAMETERS)) {
    if (parameters.optional(name) !== undefined) throw notSupported(kind);
  }
  parameters.choice(
    'selfTradePreventionMode',
    [SELF_TRADE_MODE],
    [-1013, 'This symbol does not allow the specified self-trade prevention mode.'],
  );
}

function refuseIfSent(parameters: Parameters, ...names: string[]): void {
  const name = names.find((candidate) => parameters.optional(candidate) !== undefined);
  if (name) throw new BinanceError(-1106, `Parameter '${name}' sent when not required.`);
}

export function positive(decimal: string, filter: string): string {
  if (!/[1-9]/.test(decimal)) throw new BinanceError(-1013, `Filter failure: ${filter}`);
  return decimal;
}

function readTerms(type: string, parameters: Parameters): Terms {
  const stop = STOP_TYPES.get(type);
  if (stop) {
    const stopPrice = positive(parameters.required('stopPrice', DECIMAL), 'PRICE_FILTER');
    const terms = stop.hasLimit ? readTerms('LIMIT', parameters) : readStopMarketTerms(parameters);
    return { ...terms, stopPrice, stopKind: stop.stopKind };
  }
  if (type === 'MARKET') return readMarketTerms(parameters);
  if (type !== 'LIMIT' && type !== 'LIMIT_MAKER') throw new BinanceError(-1116, 'Invalid orderType.');

  refuseIfSent(parameters, 'quoteOrderQty', 'stopPrice');
  const amount = positive(parameters.required('quantity', DECIMAL), 'LOT_SIZE');
  const price = positive(parameters.required('price', DECIMAL), 'PRICE_FILTER');
  if (type === 'LIMIT_MAKER') {
    refuseIfSent(parameters, 'timeInForce');
    return { type: 'LIMIT_PRICE', amount, price, timeInForce: 'POST_ONLY' };
  }
  const timeInForce = parameters.requiredChoice(
    'timeInForce',
    ['GTC', 'IOC', 'FOK'],
    [-1115, 'Invalid timeInForce.'],
  );
  return { type: 'LIMIT_PRICE', amount, price, timeInForce };
}

function readStopMarketTerms(parameters: Parameters): Terms {
  refuseIfSent(parameters, 'price', 'timeInForce', 'quoteOrderQty');
  const amount = positive(parameters.required('quantity', DECIMAL), 'LOT_SIZE');
  return { type: 'MARKET_PRICE', amount, amountIn: 'BASE' };
}

function readMarketTerms(parameters: Parameters): Terms {
  refuseIfSent(parameters, 'price', 'timeInForce', 'stopPrice');
  const inBase = parameters.optional('quantity', DECIMAL);
  const inQuote = parameters.optional('quoteOrderQty', DECIMAL);
  if (inBase !== undefined && inQuote !== undefined) throw badCombination();
  if (inBase !== undefined)
    return { type: 'MARKET_PRICE', amount: positive(inBase, 'LOT_SIZE'), amountIn: 'BASE' };
  if (inQuote === undefined) throw neitherSent('quantity', 'quoteOrderQty');
  return { type: 'MARKET_PRICE', amount: positive(inQuote, 'NOTIONAL'), amountIn: 'QUOTE' };
}
