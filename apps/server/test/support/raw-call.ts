import { TOKEN_HEADER, type Endpoint } from '@partbook/contracts';

export interface RawReply {
  status: number;
  text: string;
}

const asText = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));

/** Sends any input as it is, which the typed client would not. */
export async function rawCall(
  url: string,
  { method, path, uploadBytes }: Pick<Endpoint, 'method' | 'path' | 'uploadBytes'>,
  input: Record<string, unknown>,
  token = '',
): Promise<RawReply> {
  const query = new URLSearchParams();
  const form = new FormData();
  for (const [name, value] of Object.entries(input)) {
    if (value === undefined) continue;
    form.append(name, value instanceof Blob ? value : asText(value));
    if (method === 'GET') for (const item of [value].flat()) query.append(name, asText(item));
  }
  const filled = path.replace(/\{(\w+)\}/g, (_placeholder, name: string) => {
    query.delete(name);
    return encodeURIComponent(Buffer.from(asText(input[name] ?? '-')).toString());
  });
  const body = uploadBytes ? form : JSON.stringify(input);
  const response = await fetch(`${url}${filled}?${query}`, {
    method,
    headers: { [TOKEN_HEADER]: token, 'accept-language': 'en' },
    ...(method === 'POST' && { body }),
  });
  return { status: response.status, text: await response.text() };
}
