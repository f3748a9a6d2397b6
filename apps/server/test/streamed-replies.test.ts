import { EventEmitter, once } from 'node:events';
import { request } from 'node:http';
import type { Readable } from 'node:stream';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { jsonReply, StreamedList } from '../src/platform/http/large-replies';
import { createServer } from '../src/platform/http/server';

/** Longer than one write, so it sends the headers. */
const FIRST_CHUNK = ['x'.repeat(100_000)];

async function serveList(chunks: (closed: Promise<unknown>) => AsyncGenerator<string[]>) {
  const errors: string[] = [];
  const server = createServer(pino({ level: 'error' }, { write: (line) => void errors.push(line) }));
  const streams: Readable[] = [];
  // Fastify itself ignores a caller who leaves before their body is read, as that of a GET never is.
  server.post('/', (_request, reply) => {
    streams.push(jsonReply(reply, new StreamedList(chunks(once(reply.raw, 'close')))) as Readable);
    return streams[0];
  });
  onTestFinished(() => server.close());
  return { url: await server.listen({ host: '127.0.0.1', port: 0 }), errors, streams };
}

test.each([
  ['before', []],
  ['during', FIRST_CHUNK],
])('a caller who leaves %s a streamed reply is not logged as an error', async (_when, first) => {
  let hasBegun = false;
  const { url, errors, streams } = await serveList(async function* (closed) {
    yield first;
    hasBegun = true;
    await closed;
    yield FIRST_CHUNK;
  });
  const call = request(url, { method: 'POST' }).on('error', () => null);
  call.end('{}');
  await expect.poll(() => hasBegun).toBe(true);
  call.destroy();
  await expect.poll(() => streams[0]?.closed).toBe(true);
  expect(errors).toEqual([]);
});

test('a fault after a reply has begun cuts it off, and is logged', async () => {
  const caller = new EventEmitter();
  const hasHeaders = once(caller, 'headers');
  const { url, errors } = await serveList(async function* () {
    yield FIRST_CHUNK;
    await hasHeaders;
    throw new Error('The next rows cannot be read');
  });
  const reply = await fetch(url, { method: 'POST' });
  caller.emit('headers');
  await expect(reply.text()).rejects.toThrow('terminated');
  expect(errors).toEqual([expect.stringContaining('The next rows cannot be read')]);
});
