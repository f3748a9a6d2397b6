import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { messages, NOTICE_KEYS } from '@partbook/contracts';
import { expect, test } from 'vitest';
import { packageRoot } from '../src/platform/package-files';

test('the SMS guide lists every template as it is sent', () => {
  const rows = (['codeLetter', 'contactTakenLetter', ...NOTICE_KEYS] as const).map((key) => {
    const { zh, en } = messages[key];
    return `| \`${key}\` | ${zh} | ${typeof en === 'string' ? en : en.other} |`;
  });
  const [, table = ''] = readFileSync(join(packageRoot, 'docs/sms.md'), 'utf8').split('|---|---|---|\n');
  expect(table.trimEnd().split('\n')).toEqual(rows);
});
