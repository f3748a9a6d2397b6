/** Each stable error name with its HTTP status. */
export const ERROR_STATUS = {
  VALIDATION: 400,
  NOT_FOUND: 404,
  NOT_SIGNED_IN: 401,
  SESSION_ENDED: 401,
  BAD_API_KEY: 401,
  BAD_SIGNATURE: 401,
  BAD_REQUEST_TIME: 401,
  BAD_CREDENTIALS: 400,
  BAD_CODE: 400,
  BAD_FUND_PASSWORD: 400,
  KYC_REQUIRED: 403,
  FORBIDDEN: 403,
  SUSPENDED: 403,
  IN_DEBT: 403,
  INSUFFICIENT_FUNDS: 400,
  OUT_OF_LIMITS: 400,
  MARKET_ORDERS_OFF: 400,
  MARKET_HALTED: 409,
  WOULD_CROSS: 409,
  WOULD_TRIGGER: 409,
  ORDER_CLOSED: 409,
  ID_REUSED: 409,
  ALREADY_EXISTS: 409,
  CONFLICT: 409,
  NEEDS_APPROVAL: 409,
  NO_TABLE_FOUND: 422,
  TOO_LARGE: 413,
  RATE_LIMITED: 429,
  INTERNAL: 500,
  UNAVAILABLE: 503,
} as const;

export type ErrorName = keyof typeof ERROR_STATUS;

export const CODE_NOT_SIGNED_IN = 4000;
export const CODE_SESSION_ENDED = 3000;

/** The envelope's `code`: the HTTP status, except for the two that tell a client to sign in again. */
export function errorCode(name: ErrorName): number {
  if (name === 'NOT_SIGNED_IN') return CODE_NOT_SIGNED_IN;
  if (name === 'SESSION_ENDED') return CODE_SESSION_ENDED;
  return ERROR_STATUS[name];
}

export interface SuccessEnvelope<Data> {
  code: 0;
  message: string;
  data: Data;
}

export interface FailureEnvelope {
  code: number;
  error: ErrorName;
  message: string;
  data: null;
  /** With `VALIDATION`: a message for each field at fault. */
  fields?: Record<string, string>;
}
