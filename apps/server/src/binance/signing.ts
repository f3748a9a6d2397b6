import type { UsableKey } from '../modules/accounts/api-keys/api-keys';
import { isSignatureOf } from '../modules/accounts/api-keys/signed-requests';
import { BinanceError, keyRejected, missing, outsideWindow } from './errors';
import type { Parameters } from './parameters';

const USUAL_WINDOW_MS = 5000;
const LONGEST_WINDOW_MS = 60_000;
const MOST_AHEAD_MS = 1000;

export interface SignedRequest {
  apiKey: string | undefined;
  /** The text that the signature covers. */
  payload: string;
  parameters: Parameters;
}

export async function verifySigned(
  { apiKey, payload, parameters }: SignedRequest,
  findKey: (apiKey: string) => Promise<UsableKey | null>,
): Promise<UsableKey> {
  if (apiKey === undefined || !/^[A-Za-z0-9]{1,128}$/.test(apiKey)) {
    throw new BinanceError(-2014, 'API-key format invalid.', 401);
  }
  const signature = parameters.required('signature');
  checkTiming(parameters);
  const key = await findKey(apiKey);
  if (!key) throw keyRejected();

  if (!isSignatureOf(signature, key.secret, [payload])) {
    throw new BinanceError(-1022, 'Signature for this request is not valid.');
  }
  return key;
}

/** By the real time, which is the caller's, even where a sandbox's clock has been moved. */
function checkTiming(parameters: Parameters): void {
  const timestamp = parameters.time('timestamp');
  if (timestamp === undefined) throw missing('timestamp');
  const windowMs = Number(parameters.optional('recvWindow', /^\d{1,10}(\.\d{1,3})?$/) ?? USUAL_WINDOW_MS);
  if (windowMs > LONGEST_WINDOW_MS) {
    throw new BinanceError(
      -1102,
      `'recvWindow' contains unexpected value. Cannot be greater than '${LONGEST_WINDOW_MS}'.`,
    );
  }

  const ageMs = Date.now() - timestamp;
  if (-ageMs >= MOST_AHEAD_MS) {
    throw new BinanceError(-1021, "Timestamp for this request was 1000ms ahead of the server's time.");
  }
  if (ageMs > windowMs) throw outsideWindow();
}
