import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';

const DISK_BYTES = 24 * 1024 * 1024;

/** A real file system that can be filled, for the test in hand. Null where mounting is not permitted. */
export function mountSmallDisk() {
  const directory = mkdtempSync(join(tmpdir(), 'partbook-disk-'));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  try {
    execFileSync('mount', ['-t', 'tmpfs', '-o', `size=${DISK_BYTES}`, 'tmpfs', directory], {
      stdio: 'ignore',
    });
  } catch {
    return null;
  }
  onTestFinished(() => void execFileSync('umount', ['--lazy', directory]));

  const ballast = join(directory, 'ballast');
  return {
    directory,
    fill: () => expect(() => writeFileSync(ballast, Buffer.alloc(DISK_BYTES + 1))).toThrow('ENOSPC'),
    free: () => rmSync(ballast),
  };
}
