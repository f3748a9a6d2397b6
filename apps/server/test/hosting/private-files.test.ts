import { chmodSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startCli, temporaryDirectory } from '../support/cli';
import { uploadPhoto } from '../support/identity';

const pathsIn = (directory: string) => readdirSync(directory).map((name) => join(directory, name));
const isOpenToOthers = (path: string) => (statSync(path).mode & 0o077) !== 0;

test('no other user can read the data, whatever an earlier version left open', async () => {
  const data = temporaryDirectory();
  chmodSync(data, 0o755);
  const start = () => startCli(['sandbox', '--empty', '--port', '0', '--data', data]);
  const first = await start();
  await uploadPhoto(await first.addMember());
  const everything = [...pathsIn(data), ...pathsIn(join(data, 'uploads'))];
  expect(everything).toContain(join(data, 'partbook.db-wal'));
  expect(everything.filter(isOpenToOthers)).toEqual([]);

  await first.kill('SIGKILL');
  for (const path of pathsIn(data)) chmodSync(path, 0o755);
  await start();
  // The lock is empty.
  expect(pathsIn(data).filter(isOpenToOthers)).toEqual([join(data, 'partbook.lock')]);
});
