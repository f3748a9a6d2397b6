import { API_KEY_HEADER, API_SIGNATURE_HEADER, API_TIME_HEADER } from './endpoints/endpoint';

export interface KeyPair {
  apiKey: string;
  apiSecret: string;
}

export interface UnsignedRequest {
  method: string;
  pathWithQuery: string;
  body: string;
}

const HMAC_SHA256 = { name: 'HMAC', hash: 'SHA-256' };

/** The three headers that stand in for a session. */
export async function signatureHeaders(
  { apiKey, apiSecret }: KeyPair,
  { method, pathWithQuery, body }: UnsignedRequest,
): Promise<Record<string, string>> {
  const encoder = new TextEncoder();
  const key = await crypto.subtle.importKey('raw', encoder.encode(apiSecret), HMAC_SHA256, false, ['sign']);
  const time = String(Date.now());
  const digest = await crypto.subtle.sign('HMAC', key, encoder.encode(time + method + pathWithQuery + body));
  const signature = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
  return { [API_KEY_HEADER]: apiKey, [API_TIME_HEADER]: time, [API_SIGNATURE_HEADER]: signature };
}
