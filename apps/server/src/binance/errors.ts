import type { ErrorName, MessageKey } from '@partbook/contracts';
import type { AppError } from '../platform/app-error';
import { RetryLater } from '../platform/retry-later';
import { asAppError } from '../platform/http/failure';

/** A refusal in Binance's terms. Clients match on the exact codes and texts, so both are Binance's. */
export class BinanceError extends Error {
  constructor(
    readonly code: number,
    message: string,
    readonly status: number = 400,
    readonly data?: object,
  ) {
    super(message);
  }

  get body(): { code: number; msg: string; data?: object } {
    return { code: this.code, msg: this.message, data: this.data };
  }
}

export const unsupported = (status = 400): BinanceError =>
  new BinanceError(-1020, 'This operation is not supported.', status);

export const orderRejected = (reason: string): BinanceError => new BinanceError(-2010, reason);

export const unknownOrder = (): BinanceError => new BinanceError(-2011, 'Unknown order sent.');

export const keyRejected = (): BinanceError =>
  new BinanceError(-2015, 'Invalid API-key, IP, or permissions for action.', 401);

export const badCombination = (): BinanceError =>
  new BinanceError(-1128, 'Combination of optional parameters invalid.');

const OUTSIDE_WINDOW = 'Timestamp for this request is outside of the recvWindow.';

export const outsideWindow = (): BinanceError => new BinanceError(-1021, OUTSIDE_WINDOW);

export function missing(name: string): BinanceError {
  return new BinanceError(-1102, `Mandatory parameter '${name}' was not sent, was empty/null, or malformed.`);
}

export function neitherSent(first: string, second: string): BinanceError {
  return new BinanceError(-1102, `Param '${first}' or '${second}' must be sent, but both were empty/null!`);
}

export function invalidValue(name: string): BinanceError {
  return new BinanceError(-1130, `Data sent for parameter '${name}' is not valid.`);
}

const ACCOUNT_DISABLED = 'This action is disabled on this account.';
const TOO_MANY_REQUESTS = 'Too many requests queued.';
const OUTCOME_UNKNOWN =
  'Timeout waiting for response from backend server. Send status unknown; execution status unknown.';

const COUNTERPARTS: Partial<Record<ErrorName, [code: number, message: string, status?: number]>> = {
  INSUFFICIENT_FUNDS: [-2010, 'Account has insufficient balance for requested action.'],
  WOULD_CROSS: [-2010, 'Order would immediately match and take.'],
  WOULD_TRIGGER: [-2010, 'Order would trigger immediately.'],
  ID_REUSED: [-2010, 'Duplicate order sent.'],
  MARKET_ORDERS_OFF: [-2010, 'Market orders are not supported for this symbol.'],
  MARKET_HALTED: [-2010, 'Market is closed.'],
  KYC_REQUIRED: [-2010, ACCOUNT_DISABLED],
  SUSPENDED: [-2010, ACCOUNT_DISABLED],
  IN_DEBT: [-2010, ACCOUNT_DISABLED],
  ORDER_CLOSED: [-2011, 'Unknown order sent.'],
  NOT_FOUND: [-2013, 'Order does not exist.'],
  VALIDATION: [-1100, 'Illegal characters found in a parameter.'],
  TOO_LARGE: [-1101, 'Too many parameters sent for this endpoint.', 413],
  BAD_REQUEST_TIME: [-1021, OUTSIDE_WINDOW],
  RATE_LIMITED: [-1003, TOO_MANY_REQUESTS, 429],
  UNAVAILABLE: [-1007, OUTCOME_UNKNOWN, 503],
};

const FILTERS: Partial<Record<MessageKey, string>> = {
  amountBelowMinimum: 'LOT_SIZE',
  amountAboveMaximum: 'LOT_SIZE',
  amountOffStep: 'LOT_SIZE',
  turnoverBelowMinimum: 'NOTIONAL',
  priceBelowMinimum: 'PRICE_FILTER',
  priceAboveMaximum: 'PRICE_FILTER',
  tooManyOpenOrders: 'MAX_NUM_ORDERS',
};

export function asBinanceError(thrown: unknown): BinanceError {
  if (thrown instanceof RetryLater) {
    const serverTime = Date.now();
    const data = { serverTime, retryAfter: serverTime + thrown.seconds * 1000 };
    return new BinanceError(-1003, TOO_MANY_REQUESTS, 429, data);
  }
  return thrown instanceof BinanceError ? thrown : counterpartOf(asAppError(thrown));
}

function counterpartOf({ error, text, fields }: AppError): BinanceError {
  const filter = FILTERS[text.key];
  if (filter) return new BinanceError(-1013, `Filter failure: ${filter}`);
  if (text.key === 'tooManyDecimals') {
    const name = ['price', 'stopPrice'].find((field) => fields?.[field]) ?? 'quantity';
    return new BinanceError(-1111, `Parameter '${name}' has too much precision.`);
  }
  const [code, message, status] = COUNTERPARTS[error] ?? [
    -1000,
    'An unknown error occurred while processing the request.',
    500,
  ];
  return new BinanceError(code, message, status);
}
