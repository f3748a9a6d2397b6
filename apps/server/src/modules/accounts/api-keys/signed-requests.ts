import { createHmac, timingSafeEqual } from 'node:crypto';
import {
  API_KEY_HEADER,
  API_SIGNATURE_HEADER,
  API_TIME_HEADER,
  LIMITS,
  type Endpoint,
} from '@partbook/contracts';
import type { FastifyRequest } from 'fastify';
import { AppError } from '../../../platform/app-error';
import { signedBodyOf } from '../../../platform/http/server';
import type { Services } from '../../services';
import { findUsableKey } from './api-keys';

/** Whether `signature` is the hex HMAC-SHA256 of these parts, one after another. */
export function isSignatureOf(signature: string, secret: string, parts: (string | Buffer)[]): boolean {
  if (!/^[0-9a-f]{64}$/i.test(signature)) return false;
  const hmac = createHmac('sha256', secret);
  for (const part of parts) hmac.update(part);
  return timingSafeEqual(hmac.digest(), Buffer.from(signature, 'hex'));
}

/** By the real time, which is the caller's, even where a sandbox's clock has been moved. */
function isRecent(time: string): boolean {
  return /^\d{1,15}$/.test(time) && Math.abs(Date.now() - Number(time)) <= LIMITS.signatureWindowMilliseconds;
}

/** The member whose key signed a request to a native route. */
export async function authenticateKey(
  services: Services,
  request: FastifyRequest,
  { keyScope }: Endpoint,
): Promise<number> {
  if (!keyScope) throw new AppError('FORBIDDEN', { message: { key: 'routeNotForKeys' } });
  const header = (name: string): string => String(request.headers[name] ?? '');
  const time = header(API_TIME_HEADER);
  if (!isRecent(time)) throw new AppError('BAD_REQUEST_TIME');
  const key = await findUsableKey(services, header(API_KEY_HEADER), request.ip);
  if (!key) throw new AppError('BAD_API_KEY');

  const signed = [time, request.method, request.url, signedBodyOf(request)];
  if (!isSignatureOf(header(API_SIGNATURE_HEADER), key.secret, signed)) throw new AppError('BAD_SIGNATURE');
  if (keyScope === 'TRADE' && key.scope !== 'TRADE') {
    throw new AppError('FORBIDDEN', { message: { key: 'keyOnlyReads' } });
  }
  return key.memberId;
}
