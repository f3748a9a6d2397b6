import { CONSOLE_PROCEDURES, mayCall, ROLES, type Role } from '@partbook/contracts';
import { expect } from 'vitest';
import { consoleRouter } from '../../src/app/console-router';
import { requirePermissions } from '../../src/app/serve-console';
import { expectConsoleRefusal, outcomesOf } from '../support/console';
import { consoleClient } from '../support/console-client';
import { openExchange, sqliteTest, test, type Exchange } from '../support/exchange';
import { personalApplication, uploadPhoto } from '../support/identity';

const GUARDED = Object.keys(consoleRouter._def.procedures).filter((path) => !path.startsWith('entrance.'));

/** Written apart from the product's table: the routers that a role must never reach beyond. */
const REACH: Record<Role, RegExp> = {
  FINANCE:
    /^(withdrawals|deposits|invoices|claims|books|adjustments|reconciliation|alerts)\.|^(corrections\.(list|losses|compensate)|members\.(search|read|ledger)|assets\.list|overview\.business|warehouse\.lots\.trace)$/,
  WAREHOUSE: /^(catalogue|catalogueImports|warehouse|corrections)\.|^(claims\.list|images\.upload)$/,
  SUPPORT: /^(members|verifications|content)\.|^images\.upload$/,
  ADMIN: /./,
};
const EVERYONES = [
  'counts',
  'overview.waits',
  'operators.me',
  'operators.signOut',
  'images.read',
  'members.standing',
  'approvals.list',
  'approvals.approve',
  'approvals.refuse',
  'approvals.withdraw',
  'approvals.policy',
];
/** Within the reach of some role, but they set prices or pay money. */
const KEPT_BACK: Partial<Record<Role, string[]>> = {
  FINANCE: ['invoices.saveSeller'],
  WAREHOUSE: ['catalogue.saveSettings', 'warehouse.saveTerms', 'corrections.compensate'],
};

async function hire({ url, api }: Exchange, name: string, roles?: Role[]) {
  const { token } = await api.sandboxOperator({ name, roles });
  return { token, client: consoleClient(url, token) };
}

test('every procedure has a permission, and one without stops the start', () => {
  expect(CONSOLE_PROCEDURES.toSorted()).toEqual(GUARDED.toSorted());
  expect(() => requirePermissions([...GUARDED, 'books.print'])).toThrow('books.print');
  expect(mayCall(['ADMIN'], 'books.print')).toBe(false);
});

sqliteTest('each role reaches its own procedures, and gets 403 from every other', async () => {
  const exchange = await openExchange();
  for (const role of ROLES) {
    const { token } = await hire(exchange, role, [role]);
    const refused: string[] = [];
    // These two take no input: one would end the walk, and the other is slow.
    const walked = GUARDED.filter(
      (path) => path !== 'operators.signOut' && !(path === 'books.audit' && role === 'ADMIN'),
    );
    for (const path of walked) {
      const headers = { 'x-auth-token': token, 'content-type': 'application/json' };
      const { status } = await fetch(`${exchange.url}/trpc/${path}`, { method: 'POST', headers, body: '0' });
      if (status === 403) refused.push(path);
    }
    const isOwn = (path: string) =>
      EVERYONES.includes(path) || (REACH[role].test(path) && !KEPT_BACK[role]?.includes(path));
    expect(refused, role).toEqual(walked.filter((path) => !isOwn(path)));
  }
});

test('only those who review verifications see ID photos', async () => {
  const exchange = await openExchange();
  const member = await exchange.addMember({ verified: false });
  const application = await personalApplication(member);
  await member.api.applyPersonalVerification(application);
  const [idPhoto, other] = [application.frontPhoto, await uploadPhoto(member)];
  const packer = (await hire(exchange, 'packer', ['WAREHOUSE', 'FINANCE'])).client;
  const reviewer = (await hire(exchange, 'reviewer', ['SUPPORT'])).client;

  await expectConsoleRefusal(packer.images.read.query({ id: idPhoto }), 'FORBIDDEN');
  expect(await packer.images.read.query({ id: other })).toMatch(/^data:image/);
  expect(await reviewer.images.read.query({ id: idPhoto })).toMatch(/^data:image/);
});

test('admins manage staff, and one who can sign in always remains', async () => {
  const exchange = await openExchange();
  const [ann, bob] = [
    (await hire(exchange, 'ann')).client,
    (await hire(exchange, 'bob', ['SUPPORT'])).client,
  ];
  const { path } = await ann.staff.add.mutate({ name: 'cy', roles: ['ADMIN'] });
  const setup = await consoleClient(exchange.url).entrance.beginSetup.mutate({ token: path.split('#')[1] });
  expect(setup.name).toBe('cy');
  await expectConsoleRefusal(ann.staff.add.mutate({ name: 'CY', roles: ['FINANCE'] }), 'ALREADY_EXISTS');
  await expectConsoleRefusal(ann.staff.setRoles.mutate({ name: 'bob', roles: [] }), 'VALIDATION');
  await expectConsoleRefusal(bob.staff.setRoles.mutate({ name: 'bob', roles: ['ADMIN'] }), 'FORBIDDEN');

  // Cy has not finished setting up, and so does not count.
  await expectConsoleRefusal(ann.staff.setRoles.mutate({ name: 'ann', roles: ['FINANCE'] }), 'CONFLICT');
  await expectConsoleRefusal(ann.staff.disable.mutate({ name: 'ann' }), 'CONFLICT');
  await expectConsoleRefusal(ann.staff.reset.mutate({ name: 'ann' }), 'CONFLICT');

  await ann.staff.setRoles.mutate({ name: 'bob', roles: ['ADMIN', 'SUPPORT'] });
  expect(await bob.staff.list.query()).toEqual([
    { name: 'ann', roles: ['ADMIN'], status: 'ACTIVE' },
    { name: 'bob', roles: ['SUPPORT', 'ADMIN'], status: 'ACTIVE' },
    { name: 'cy', roles: ['ADMIN'], status: 'INVITED' },
  ]);
  const outcomes = await outcomesOf([
    ann.staff.disable.mutate({ name: 'bob' }),
    bob.staff.disable.mutate({ name: 'ann' }),
  ]);
  expect(outcomes.filter((outcome) => outcome === 'OK')).toHaveLength(1);
});
