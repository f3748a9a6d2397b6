import { createClient, type Client, type KeyPair } from '@partbook/contracts';

/** A client that checks every answer against its schema, speaks English, and follows a replaced token. */
export function clientFor(url: string, firstToken: string = ''): Client {
  let token = firstToken;
  return createClient({
    baseUrl: url,
    checkOutput: true,
    getLanguage: () => 'en',
    getToken: () => token,
    onToken(replacement) {
      // The visitor's client is shared, so it must not become whoever logs in through it.
      if (firstToken !== '') token = replacement;
    },
  });
}

/** The same, signing with an API key. */
export function keyClientFor(url: string, key: KeyPair): Client {
  return createClient({ baseUrl: url, checkOutput: true, getLanguage: () => 'en', key });
}
