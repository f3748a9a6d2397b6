import { LIMITS } from '@partbook/contracts';
import { describe, expect, it } from 'vitest';
import { workerEntry } from '../../src/platform/processes/worker-entry';
import { TableReaders } from '../../src/platform/tables/table-readers';

const entry = workerEntry('stand-in-worker', import.meta.url);
const ask = (readers: TableReaders, options = 'answer', bytes = Buffer.from('text')) =>
  readers.read(entry, { bytes, options });

const answered = { ok: true, value: 'text' };
const tooCostly = { ok: false, error: 'TOO_LARGE', message: { key: 'tableTooCostly' } };

describe('table readers', { timeout: 30_000 }, () => {
  it('refuses a file over the size limit', async () => {
    const result = await ask(new TableReaders(), 'answer', Buffer.alloc(LIMITS.tableFileBytes + 1));
    expect(result).toMatchObject({ error: 'TOO_LARGE', message: { key: 'tableFileTooLarge' } });
  });

  it('stops a read that takes too long', async () => {
    expect(await ask(new TableReaders({ deadlineMs: 500 }), 'hang')).toEqual(tooCostly);
  });

  it('stops a read that takes too much memory, and reads the next file', async () => {
    const readers = new TableReaders({ heapBytes: 64 * 1024 * 1024, atOnce: 1 });
    expect(await Promise.all([ask(readers, 'hoard'), ask(readers)])).toEqual([tooCostly, answered]);
  });

  it('refuses a result that is too large to take in one step', async () => {
    expect(await ask(new TableReaders(), 'repeat')).toEqual(tooCostly);
  });

  it('passes on a fault of the reader, and reads the next file', async () => {
    const readers = new TableReaders({ atOnce: 1 });
    await expect(ask(readers, 'fail')).rejects.toThrow('a fault in the reader');
    expect(await ask(readers)).toEqual(answered);
  });

  it('turns away what the queue has no room for', async () => {
    const readers = new TableReaders();
    const taken = Array.from({ length: LIMITS.tableReadsAtOnce + LIMITS.tableReadsWaiting }, () =>
      ask(readers),
    );
    expect(await ask(readers)).toMatchObject({ error: 'RATE_LIMITED' });
    expect(await Promise.all(taken)).toEqual(taken.map(() => answered));
  });
});
