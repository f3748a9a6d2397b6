import { randomUUID } from 'node:crypto';
import type { Role } from '@partbook/contracts';
import { TOTP } from 'otpauth';
import { expect } from 'vitest';
import { runAudit } from '../../src/modules/operations/audit/audit';
import { deliveredLot } from '../support/claims';
import { runCli } from '../support/cli';
import { expectConsoleRefusal, outcomesOf } from '../support/console';
import { consoleClient, type ConsoleClient } from '../support/console-client';
import { openExchange, test, type Exchange } from '../support/exchange';
import { freshCoin } from '../support/funding';
import { bankBinding, FUND_PASSWORD } from '../support/identity';
import { known } from '../support/warehouse';

const DAY_SECONDS = 86_400;

async function hire({ url, api }: Exchange, name: string, roles?: Role[]) {
  const { token } = await api.sandboxOperator({ name, roles });
  return { token, client: consoleClient(url, token) };
}

/** Two admins, and approval on. */
async function guardedExchange(thresholds: Record<string, string> = {}, audit = true) {
  const exchange = await openExchange({ audit });
  await exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 });
  const { token: annToken, client: ann } = await hire(exchange, 'ann');
  await expectConsoleRefusal(ann.approvals.savePolicy.mutate({ enabled: true }), 'CONFLICT');
  const bob = (await hire(exchange, 'bob')).client;
  await ann.approvals.savePolicy.mutate({ enabled: true, thresholds });
  return { exchange, ann, annToken, bob };
}

/** Expects a call to be sent for approval, and returns its request. */
async function held(call: Promise<unknown>) {
  const { message } = await expectConsoleRefusal(call, 'NEEDS_APPROVAL');
  return { id: known(/request #(\d+)/.exec(message)?.[1]) };
}

async function read(client: ConsoleClient, { id }: { id: string }) {
  return known((await client.approvals.list.query({ queue: 'ALL', search: `#${id}` })).content[0]);
}

function adjust(client: ConsoleClient, memberId: string, amount: string, more = {}) {
  const entry = {
    kind: 'CREDIT',
    memberId: Number(memberId),
    unit: 'CNY',
    amount,
    reason: 'Goodwill',
  } as const;
  return client.adjustments.create.mutate({ ...entry, requestId: randomUUID(), ...more });
}

test('amounts add up over 24 hours for each requester, and a colleague with the permission approves once', async () => {
  const { exchange, ann, bob } = await guardedExchange({ 'ADJUSTMENT:CNY': '100' });
  const clerk = (await hire(exchange, 'clerk', ['FINANCE'])).client;
  const packer = (await hire(exchange, 'packer', ['WAREHOUSE'])).client;
  const member = await exchange.addMember();
  const balance = async () => (await member.api.wallet({ coin: 'CNY' })).available;

  const split = await outcomesOf(['40', '40', '40'].map((amount) => adjust(clerk, member.id, amount)));
  expect(split.toSorted()).toEqual(['NEEDS_APPROVAL', 'OK', 'OK']);
  await adjust(ann, member.id, '100');
  await expectConsoleRefusal(adjust(clerk, member.id, '5000', { kind: 'DEBIT' }), 'INSUFFICIENT_FUNDS');
  expect(await balance()).toBe('180');

  const request = known((await bob.approvals.list.query({ queue: 'WAITING' })).content[0]);
  expect(request).toMatchObject({
    text: 'Credit a member with 40 CNY',
    requester: 'clerk',
    username: member.username,
    reason: 'Goodwill',
    bar: null,
  });
  expect([(await bob.counts.query()).approvals, (await packer.counts.query()).approvals]).toEqual([1, 0]);
  await expectConsoleRefusal(clerk.approvals.approve.mutate(request), 'FORBIDDEN');
  await expectConsoleRefusal(packer.approvals.approve.mutate(request), 'FORBIDDEN');
  await expectConsoleRefusal(bob.approvals.withdraw.mutate(request), 'FORBIDDEN');
  const race = await outcomesOf([ann, bob].map((admin) => admin.approvals.approve.mutate(request)));
  expect(race.toSorted()).toEqual(['CONFLICT', 'OK']);
  expect(await balance()).toBe('220');

  const { decider } = await read(clerk, request);
  const log = (await ann.operators.actions.query({ search: 'clerk' })).content;
  expect(log.filter(({ approver }) => approver !== null)).toMatchObject([
    { operator: 'clerk', approver: decider, text: 'Credited a member with 40 CNY', outcome: 'OK' },
  ]);

  // What was approved does not count against the requester, and a restart forgets nothing.
  await adjust(clerk, member.id, '20');
  await exchange.restart();
  const late = await held(adjust(clerk, member.id, '0.01'));
  await exchange.api.sandboxClock({ advanceSeconds: DAY_SECONDS });
  await adjust(clerk, member.id, '100');
  await exchange.api.sandboxClock({ advanceSeconds: 6 * DAY_SECONDS });
  await expectConsoleRefusal(bob.approvals.approve.mutate(late), 'CONFLICT');
  expect((await read(bob, late)).status).toBe('EXPIRED');
});

test('a request is made once, checked again, and ends with its requester’s role', async () => {
  const { exchange, ann, annToken, bob } = await guardedExchange({}, false);
  const clerk = (await hire(exchange, 'clerk', ['FINANCE'])).client;
  const member = await exchange.addMember({ balances: { CNY: '50' } });

  const key = randomUUID();
  const same = { requestId: randomUUID(), kind: 'DEBIT' };
  const first = await held(adjust(consoleClient(exchange.url, annToken, key), member.id, '50', same));
  expect(await held(adjust(consoleClient(exchange.url, annToken, key), member.id, '50', same))).toEqual(
    first,
  );
  expect(await held(adjust(ann, member.id, '50', same))).toEqual(first);
  const second = await held(adjust(ann, member.id, '50', { kind: 'DEBIT' }));
  await bob.approvals.approve.mutate(first);
  await expectConsoleRefusal(bob.approvals.approve.mutate(second), 'INSUFFICIENT_FUNDS');
  expect(await read(ann, second)).toMatchObject({ status: 'FAILED', decider: 'bob' });

  const [refused, withdrawn, orphaned] = [
    await held(adjust(clerk, member.id, '1')),
    await held(adjust(clerk, member.id, '2')),
    await held(adjust(clerk, member.id, '3')),
  ];
  await bob.approvals.refuse.mutate({ ...refused, reason: 'No receipt' });
  await clerk.approvals.withdraw.mutate(withdrawn);
  expect(await read(clerk, refused)).toMatchObject({ status: 'REFUSED', verdict: 'No receipt' });
  await bob.approvals.approve.mutate(
    await held(ann.staff.setRoles.mutate({ name: 'clerk', roles: ['SUPPORT'] })),
  );
  for (const request of [refused, withdrawn, orphaned])
    await expectConsoleRefusal(bob.approvals.approve.mutate(request), 'CONFLICT');
  expect((await member.api.wallet({ coin: 'CNY' })).available).toBe('0');

  const { database } = exchange.running().services;
  const tamper = async (data: object) => {
    await database.prisma.operatorDecision.updateMany({ where: { kind: 'ADJUSTMENT' }, data });
    return (await runAudit(database)).problems;
  };
  expect(await tamper({ approver: 'bob' })).toEqual([]);
  expect(await tamper({ approver: 'ann' })).toContain('Decision 2 was approved by its own requester');
  expect(await tamper({ approver: null })).toEqual(['Decision 2 needed approval, but ann made it alone']);
  expect(await tamper({ approver: 'bob', amount: '1' })).toEqual([
    'Decision 2 is not what request 1 asked for',
    'Adjustment 1 is not what ann decided',
  ]);
});

test('credits, payouts, claims and write-offs wait, and show what they move', async () => {
  const { exchange, ann, bob } = await guardedExchange({ WRITE_OFF: '10' });
  async function approved(call: Promise<unknown>) {
    const request = await held(call);
    const { text } = await read(bob, request);
    await bob.approvals.approve.mutate(request);
    return text;
  }
  const reason = 'Checked';
  const { unit, holder } = await freshCoin(exchange, {}, '500');
  const { id } = await holder.withdraw('200');
  // The procedure ignores these fields, so the approver must not be shown them.
  const decoy = { amount: '1', memberId: 999 };
  expect(await approved(ann.withdrawals.approve.mutate({ id, ...decoy }))).toBe(
    `Approve withdrawal #${id} of 200 ${unit}`,
  );
  const [payout] = (await ann.withdrawals.list.query({ queue: 'ALL' })).content;
  expect(payout?.decidedBy).toEqual(['ann', 'bob']);

  const payment = {
    memberId: holder.id,
    unit: 'CNY',
    method: 'BANK',
    amount: '7',
    txid: 'slip-1',
  } as const;
  expect(await approved(ann.deposits.record.mutate(payment))).toBe(
    'Record a deposit of 7 CNY, transaction slip-1',
  );
  const [recorded] = (await ann.deposits.list.query({ queue: 'ALL' })).content;
  expect(recorded?.decidedBy).toEqual(['ann', 'bob']);
  expect(await approved(ann.deposits.reverse.mutate({ id: '1', reason }))).toBe(
    'Reverse deposit #1 of 7 CNY',
  );

  // After a restore, saying that a withdrawal was paid must not take the place of its review.
  const payee = await exchange.addMember({
    balances: { CNY: '90' },
    fundPassword: FUND_PASSWORD,
    ageDays: 2,
  });
  await payee.api.bindBankAccount(bankBinding());
  const terms = { unit: 'CNY', method: 'BANK', amount: '90', fee: '0', fundPassword: FUND_PASSWORD } as const;
  const unreviewed = await payee.api.withdrawCurrency({ ...terms, requestId: 'unreviewed' });
  await exchange.running().services.commands.send('setPayoutsPaused', { paused: true });
  const resumption = await held(
    ann.reconciliation.resume.mutate({ paid: [{ id: unreviewed.id, txid: 'slip-2' }] }),
  );
  expect((await read(bob, resumption)).items).toEqual([
    { name: `#${unreviewed.id}`, value: '90 CNY · slip-2' },
  ]);
  expect((await payee.api.wallet({ coin: 'CNY' })).frozen).toBe('90');
  await bob.approvals.approve.mutate(resumption);
  expect(await payee.api.wallet({ coin: 'CNY' })).toMatchObject({ available: '0', frozen: '0' });

  const { consignor, buyer, lot, delivery } = await deliveredLot(exchange);
  const claim = await buyer.claim(delivery, '10');
  const refund = ann.claims.refund.mutate({ id: claim.id, payer: 'HOUSE', requestId: randomUUID() });
  expect(await approved(refund)).toMatch(/^Refund 20(\.\d+)? CNY for claim CL0+1$/);

  const { lotId } = lot;
  async function writeOff(quantity: string) {
    const change = { lotId, kind: 'WRITE_OFF', quantity } as const;
    const seen = known((await ann.corrections.preview.query(change)).plans[0]);
    return ann.corrections.correctLot.mutate({ ...change, seen, reason, requestId: randomUUID() });
  }
  const { id: correctionId } = await writeOff('10');
  expect(await approved(writeOff('1'))).toMatch(/^Correct lot L0+1 by 1 pcs$/);
  await ann.warehouse.lots.quarantine.mutate({ lotId, reason });
  expect(await approved(ann.warehouse.lots.writeOff.mutate({ lotId, reason }))).toMatch(/, 889 pcs$/);

  const payments = [{ memberId: Number(consignor.id), pieces: '10', amount: '15' }];
  const compensation = await held(
    ann.corrections.compensate.mutate({ correctionId, payments, requestId: randomUUID() }),
  );
  expect((await read(bob, compensation)).items).toEqual([{ name: consignor.username, value: '15 CNY' }]);
  await bob.approvals.approve.mutate(compensation);
  const log = (await ann.operators.actions.query({ search: consignor.username })).content;
  expect(log.map(({ action }) => action)).toContain('corrections.compensate');
});

test('no admin alone changes an account, a threshold, the staff or approval itself', async () => {
  const { exchange, ann, bob } = await guardedExchange({ 'CREDIT:CNY': '10' });
  const member = await exchange.addMember();
  const coin = { unit: 'ETH', name: 'Ether', kind: 'DIGITAL', scale: 18 } as const;
  await ann.assets.create.mutate(coin);
  const terms = await ann.warehouse.terms.query();
  await ann.warehouse.saveTerms.mutate({ ...terms, claimDays: 10 });
  await expectConsoleRefusal(ann.members.resetTotp.mutate({ memberId: Number(member.id) }), 'CONFLICT');
  await expectConsoleRefusal(ann.staff.disable.mutate({ name: 'bob' }), 'CONFLICT');
  await expectConsoleRefusal(ann.staff.reset.mutate({ name: 'bob' }), 'CONFLICT');

  const chain = { unit: 'ETH', network: null, depositAddress: 'cold-wallet' };
  const account = { holder: 'Demo Ltd', number: '6222000011112222' };
  const requests = [
    await held(ann.assets.update.mutate({ ...coin, autoWithdrawBelow: '1000' })),
    await held(ann.chains.save.mutate(chain)),
    await held(ann.warehouse.saveTerms.mutate({ ...terms, autoShipBelow: '500', original: terms })),
    await held(ann.receivingAccounts.save.mutate({ method: 'BANK', account })),
    await held(ann.approvals.savePolicy.mutate({ enabled: true, thresholds: { 'CREDIT:CNY': '20' } })),
  ];
  expect((await ann.receivingAccounts.read.query()).BANK).not.toMatchObject(account);
  const shown = (await bob.approvals.list.query({ queue: 'WAITING' })).content.map(
    (request) => request.terms,
  );
  expect(shown[2]).toEqual([{ field: 'autoShipBelow', before: '0', value: '500' }]);
  expect(shown[3]).toContainEqual({ field: 'number', before: null, value: account.number });
  for (const request of requests) await bob.approvals.approve.mutate(request);
  expect(await ann.warehouse.terms.query()).toMatchObject({ autoShipBelow: '500', claimDays: 10 });
  expect((await ann.receivingAccounts.read.query()).BANK).toMatchObject(account);
  expect((await ann.assets.read.query(coin)).autoWithdrawBelow).toBe('1000');
  expect((await ann.approvals.policy.query()).thresholds).toEqual({ 'CREDIT:CNY': '20' });

  const removal = await held(ann.receivingAccounts.save.mutate({ method: 'BANK', account: null }));
  expect((await read(bob, removal)).text).toBe('Remove a receiving account');

  const reset = await held(ann.members.createResetLink.mutate({ memberId: Number(member.id) }));
  await bob.approvals.approve.mutate(reset);
  expect((await read(bob, reset)).link).toBeNull();
  expect((await read(ann, reset)).link?.path).toMatch(/^\/findPwd\/link#/);

  // Ann keeps the new account's link for herself.
  const hiring = await held(ann.staff.add.mutate({ name: 'cy', roles: ['FINANCE'] }));
  expect(await ann.staff.list.query()).toHaveLength(2);
  await bob.approvals.approve.mutate(hiring);
  const cy = await setUp(exchange, known((await read(ann, hiring)).link).path);
  const [anns, cys] = [await held(adjust(ann, member.id, '1')), await held(adjust(cy, member.id, '1'))];
  await expectConsoleRefusal(cy.approvals.approve.mutate(anns), 'FORBIDDEN');
  await expectConsoleRefusal(ann.approvals.approve.mutate(cys), 'FORBIDDEN');
  await cy.approvals.approve.mutate(await held(adjust(bob, member.id, '1')));
  await exchange.api.sandboxClock({ advanceSeconds: 7 * DAY_SECONDS });
  await cy.approvals.approve.mutate(await held(adjust(ann, member.id, '2')));

  await bob.approvals.approve.mutate(await held(ann.staff.setRoles.mutate({ name: 'cy', roles: ['ADMIN'] })));
  await expectConsoleRefusal(cy.staff.reset.mutate({ name: 'CY' }), 'CONFLICT');
  const cysLink = await held(cy.members.createResetLink.mutate({ memberId: Number(member.id) }));
  await bob.approvals.approve.mutate(cysLink);
  expect((await read(cy, cysLink)).link).not.toBeNull();

  const beforeReset = await held(adjust(cy, member.id, '3'));
  const takeover = await held(bob.staff.reset.mutate({ name: 'cy' }));
  await ann.approvals.approve.mutate(takeover);
  const bobAsCy = await setUp(exchange, known((await read(bob, takeover)).link).path);
  expect((await read(bobAsCy, cysLink)).link).toBeNull();
  expect((await read(ann, beforeReset)).status).toBe('FAILED');

  await bob.approvals.approve.mutate(await held(ann.approvals.savePolicy.mutate({ enabled: false })));
  await adjust(ann, member.id, '1000');
});

test('the command line turns approval off beside a running server, and the log says so', async () => {
  const { exchange, ann } = await guardedExchange();
  const member = await exchange.addMember();
  await held(adjust(ann, member.id, '1'));
  const { stdout } = await runCli(['approval', 'off', '--data', exchange.dataDir], exchange.env);
  expect(stdout).toBe('Two-person approval is now off.\n');
  await adjust(ann, member.id, '1');
  expect((await ann.operators.actions.query({ search: '命令行' })).content).toMatchObject([
    { operator: '(command line)', text: 'Turned two-person approval off' },
  ]);
});

async function setUp({ url }: Exchange, link: string) {
  const { entrance } = consoleClient(url);
  const token = known(link.split('#')[1]);
  const { secret } = await entrance.beginSetup.mutate({ token });
  const password = 'a long password';
  const totp = new TOTP({ secret }).generate();
  const session = await entrance.finishSetup.mutate({ token, password, confirmPassword: password, totp });
  return consoleClient(url, session.token);
}
