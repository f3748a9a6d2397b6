import type { ReceivedRequest, RequestFilter } from '@partbook/contracts';

const KEPT_REQUESTS = 5000;

/** A larger body or socket message is left out, which bounds both the log's memory and how deep an entry nests. */
export const LOGGED_BODY_BYTES = 4096;

const SECRET_NAME =
  /password|secret|signature|token|totp|proof|apikey|iban|(id|card|account)number|^(code|link|key)$/i;

/** A request as it came. It is taken apart only if somebody asks, so that the log costs an order next to nothing. */
export interface Arrival extends Omit<ReceivedRequest, 'path' | 'parameters'> {
  url: string;
  /** Parsed JSON, or a form as text. */
  body: unknown;
}

/** The latest requests, for a test to assert on. */
export class ReceivedRequests {
  private arrivals: Arrival[] = [];
  private lastId = 0;

  add(method: string, url: string, body?: unknown): Arrival {
    this.lastId += 1;
    const arrival = {
      id: this.lastId,
      time: Date.now(),
      method,
      url,
      body,
      status: null,
      error: null,
      fault: null,
    };
    if (this.arrivals.push(arrival) > KEPT_REQUESTS) this.arrivals.shift();
    return arrival;
  }

  find({ path = '/', method, after = 0 }: RequestFilter): Arrival[] {
    return this.arrivals.filter(
      (arrival) =>
        arrival.id > after &&
        arrival.url.startsWith(path) &&
        (!method || arrival.method === method.toUpperCase()),
    );
  }

  clear(): void {
    this.arrivals = [];
  }
}

export function presentArrival({ url, body, ...outcome }: Arrival): ReceivedRequest {
  const [, path = '', query = ''] = /^([^?]*)\??(.*)$/s.exec(url) ?? [];
  return { ...outcome, path, parameters: withoutSecrets({ ...fieldsOf(body), ...fieldsOf(query) }) };
}

function fieldsOf(body: unknown): object {
  if (typeof body === 'string') return Object.fromEntries(new URLSearchParams(body));
  if (Array.isArray(body)) return { params: body };
  return typeof body === 'object' && body !== null ? body : {};
}

/** Anybody who can reach a sandbox can read its log. */
function withoutSecrets(fields: object): Record<string, unknown> {
  const json = JSON.stringify(fields, (name, value: unknown) =>
    SECRET_NAME.test(name) ? '[hidden]' : value,
  );
  return JSON.parse(json) as Record<string, unknown>;
}
