import { LIMITS } from '@partbook/contracts';
import { describe, expect, it } from 'vitest';
import { ReaderThreads, readerEntry } from '../../src/platform/tables/reader-threads';

const entry = readerEntry('stand-in-worker', import.meta.url);
const ask = (threads: ReaderThreads, options = 'answer', bytes = Buffer.from('text')) =>
  threads.read(entry, { bytes, options });

const answered = { ok: true, value: 'text' };
const tooCostly = { ok: false, error: 'TOO_LARGE', message: { key: 'tableTooCostly' } };

describe('reader threads', { timeout: 30_000 }, () => {
  it('refuses a file over the size limit', async () => {
    const result = await ask(new ReaderThreads(), 'answer', Buffer.alloc(LIMITS.tableFileBytes + 1));
    expect(result).toMatchObject({ error: 'TOO_LARGE', message: { key: 'tableFileTooLarge' } });
  });

  it('stops a read that takes too long', async () => {
    expect(await ask(new ReaderThreads({ readMilliseconds: 500 }), 'hang')).toEqual(tooCostly);
  });

  it('stops a read that takes too much memory, and reads the next file', async () => {
    const threads = new ReaderThreads({ heapBytes: 64 * 1024 * 1024, atOnce: 1 });
    expect(await Promise.all([ask(threads, 'hoard'), ask(threads)])).toEqual([tooCostly, answered]);
  });

  it('passes on a fault of the reader, and reads the next file', async () => {
    const threads = new ReaderThreads({ atOnce: 1 });
    await expect(ask(threads, 'fail')).rejects.toThrow('a fault in the reader');
    expect(await ask(threads)).toEqual(answered);
  });

  it('turns away what the queue has no room for', async () => {
    const threads = new ReaderThreads();
    const taken = Array.from({ length: LIMITS.tableReadsAtOnce + LIMITS.tableReadsWaiting }, () =>
      ask(threads),
    );
    expect(await ask(threads)).toMatchObject({ error: 'RATE_LIMITED' });
    expect(await Promise.all(taken)).toEqual(taken.map(() => answered));
  });
});
