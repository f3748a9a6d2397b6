import { createHash } from 'node:crypto';
import { expect } from 'vitest';
import type { Command, CommandInput } from '../../src/core/commands';
import type { Acceptance } from '../../src/core/outcome';
import type { Estimates } from '../../src/core/purchases/estimate-buys';
import type { DatabaseLocation } from '../../src/platform/database/open';
import type { Answer } from '../../src/writer/apply-batch';
import { Faults } from './faults';
import { expectHistoryToMatch, expectTablesToMatch } from './judge';
import { Books, DAY } from './model/books';
import { carryOut, passTime } from './model/model';
import { byLot, expectedLots } from './model/purchases';
import { triggeredStops } from './model/stops';
import { passesMidnight } from './model/warehouse';
import { approve, type Held } from './moves/approvals';
import { diceOf, MEMBERS, type Dice } from './moves/dice';
import { nextCommand, OPENING } from './moves/moves';
import { commandsTowards, emptyWallet } from './moves/steering';
import { expectSameState, startRig, type Rig } from './rig';

const START = Date.parse('2026-05-04T10:00:00Z');
const LARGEST_BATCH = 30;
const AUDITS = 4;
/** After this many rounds, the moves are steered towards whatever the run has not reached. */
const FREE_ROUNDS = 120;

/** The model bills everybody at midnight. The writer bills those whom no command has touched when it gets this. */
const BILL_THE_REST: Command = { type: 'billStorage', input: {} };
/** It changes nothing itself, but like any command it closes the days that have passed. */
const IDLE: Command = { type: 'cancelAllOrders', input: { memberId: 999 } };

interface Request {
  command: Command;
  /** The caller's id. A request without one cannot be repeated, so it is sent only while nothing fails. */
  key?: string;
}

const isUnavailable = (answer: Answer) => answer.ok === false && answer.error === 'UNAVAILABLE';

export class Simulation {
  /** How often each command was accepted, and each fault and rare state met. */
  readonly counts = new Map<string, number>();
  /** Of every command and answer. */
  readonly digest = createHash('sha256');
  round = 0;
  private readonly books = new Books();
  private readonly dice: Dice;
  private readonly faults: Faults;
  /** By id, what each stored request made, once a caller has been told. */
  private readonly stored = new Map<string, string | undefined>();
  private unanswered: Request[] = [];
  private readonly held: Held[] = [];
  private rig!: Rig;

  constructor(
    seed: number,
    private readonly location: DatabaseLocation,
  ) {
    this.dice = diceOf(seed);
    this.faults = new Faults(this.dice, (event) => this.note(event));
    this.books.now = START;
  }

  async run(rounds: number) {
    await this.start();
    try {
      await this.send(OPENING.map((command) => ({ command })));
      for (this.round = 1; this.round <= rounds; this.round += 1) {
        const isAudited = this.round % Math.ceil(rounds / AUDITS) === 0 || this.round === rounds;
        // Otherwise some members stay unbilled through later rounds and restarts.
        await this.playRound({ finishesBilling: isAudited || this.dice.chance(75) });
        const inCascade = this.isMissed('restart in a cascade') ? 100 : 25;
        if (this.dice.chance(this.hasTriggeredStops() ? inCascade : 5)) await this.restart();
        if (isAudited) await expectHistoryToMatch(this.rig.database, this.books, this.stored.keys());
      }
    } finally {
      await this.rig.stop();
    }
  }

  private note(event: string) {
    this.counts.set(event, (this.counts.get(event) ?? 0) + 1);
  }

  private isMissed(name: string) {
    return this.round > FREE_ROUNDS && !this.counts.has(name);
  }

  private async start() {
    this.rig = await startRig(this.location, this.faults, () => this.books.now);
  }

  private async restart() {
    const before = this.rig.state();
    await this.rig.stop();
    await this.start();
    expectSameState(this.rig, before);
    this.note('restart');
    if (this.hasTriggeredStops()) this.note('restart in a cascade');
  }

  private hasTriggeredStops() {
    return [...this.books.markets.values()].some((market) => triggeredStops(this.books, market).length > 0);
  }

  private async playRound({ finishesBilling }: { finishesBilling: boolean }) {
    const { dice, books, faults } = this;
    const elapsed = dice.between(0, dice.chance(10) ? 3 * DAY : 60_000);
    // One night's billing is over long before the next begins.
    if (passesMidnight(books, elapsed)) {
      const emptying = this.isMissed('member in arrears') ? emptyWallet(dice, books) : [];
      await this.send([BILL_THE_REST, ...emptying].map((command) => ({ command })));
    }
    passTime(books, elapsed);
    const isStormy = dice.chance(30);
    const favoured = commandsTowards((name) => this.isMissed(name));
    const fresh = Array.from({ length: dice.between(1, isStormy ? 8 : LARGEST_BATCH) }, () => ({
      command: nextCommand(dice, books, favoured),
      key: isStormy || dice.chance(70) ? dice.name('request') : undefined,
    }));
    for (const held of this.held.splice(0)) {
      const command = await approve(dice, this.rig.database.prisma, held);
      // Now and then two approvers' commands arrive together.
      for (let copies = dice.chance(10) ? 2 : 1; copies > 0; copies -= 1)
        fresh.unshift({ command, key: dice.name('request') });
    }
    const retries = this.unanswered;
    this.unanswered = [];

    faults.percent = isStormy ? 50 : 0;
    await this.send(dice.chance(50) ? [...retries, ...fresh] : [...fresh, ...retries]);
    faults.percent = 0;
    await this.send([{ command: finishesBilling ? BILL_THE_REST : IDLE }]);

    if (finishesBilling) await expectTablesToMatch(this.rig.database, books);
    if (MEMBERS.some((member) => books.owes(books.debts, member))) this.note('member in debt');
    if (MEMBERS.some((member) => books.owes(books.arrears, member))) this.note('member in arrears');
  }

  /** Submits in one turn, so that the requests share a batch. An impatient caller sends theirs twice. */
  private async send(requests: Request[]) {
    const answers = await Promise.all(
      requests.map(({ command, key }) => {
        const retry = key === undefined ? undefined : { key, fingerprint: key };
        const submit = () => this.rig.writer.submit(structuredClone(command), retry);
        return Promise.all(retry && this.dice.chance(5) ? [submit(), submit()] : [submit()]);
      }),
    );
    const storedNow = this.faults.storedKeys.splice(0);
    for (const [index, request] of requests.entries()) {
      const isStoredNow = request.key !== undefined && storedNow[0] === request.key;
      if (isStoredNow) storedNow.shift();
      this.judge(request, answers[index] ?? [], isStoredNow);
    }
    expect(storedNow, 'These were stored twice, late or out of order').toEqual([]);
  }

  private judge(request: Request, answers: Answer[], isStoredNow: boolean) {
    const { command, key } = request;
    const outcomes = answers.map((answer) => (answer.ok === false ? answer.error : String(answer.ok)));
    const story = `${JSON.stringify(request)} was answered ${outcomes.join(' and ')}`;
    this.digest.update(story);
    const wasStored = key !== undefined && this.stored.has(key);
    const definite = answers.filter((answer) => !isUnavailable(answer));
    const isAccepted = key === undefined ? answers[0]?.ok === true : isStoredNow;
    if (key === undefined) expect(definite, `${story}, with no fault`).toHaveLength(1);

    if (wasStored) expect(isStoredNow, `${story}, and carried out twice`).toBe(false);
    else if (isAccepted || definite.length > 0)
      expect(carryOut(this.books, command), `${story}, and the model disagrees`).toBe(isAccepted);
    if (isAccepted) this.note(command.type);
    for (const event of this.books.met.splice(0)) this.note(event);
    if (isAccepted && command.actor?.approval) this.note('approved');
    if (!wasStored && definite[0] && !isAccepted) this.noteHeld(command, definite[0], story);
    if (isAccepted) this.checkPurchasing(command, answers, story);
    if (isAccepted && command.type === 'correctLot') this.noteCorrection(command.input);
    if (key === undefined) return;

    if (isStoredNow) this.stored.set(key, undefined);
    for (const answer of definite) this.checkAnswer(key, answer, story);
    if (definite.length === 0) this.unanswered.push(request);
    else if (this.dice.chance(5)) {
      this.note('reply lost');
      this.unanswered.push(request);
    }
  }

  private noteHeld(command: Command, answer: Answer, story: string) {
    const sum = this.books.heldSum;
    const isHeld = answer.ok === false && answer.error === 'NEEDS_APPROVAL';
    expect(isHeld, `${story}, and the model disagrees about approval`).toBe(sum !== null);
    if (sum) this.held.push({ command, sum });
  }

  private checkPurchasing({ type, input }: Command, answers: Answer[], story: string) {
    const answer = answers.find(({ ok }) => ok === true) as Acceptance<Estimates> | undefined;
    if (type === 'estimateBuys' && answer) {
      const quoted = answer.value.estimates.map(({ lots }) => byLot(lots));
      expect(quoted, `${story}, with other lots`).toEqual(expectedLots(this.books, input));
      if (quoted.some(({ size }) => size > 0)) this.note('lots quoted');
    }
    if (type !== 'startPurchase') return;
    if (input.allOrNothing) this.note('all or nothing bought');
    if (this.books.purchases.at(-1)?.shipment) this.note('purchase shipped');
  }

  private noteCorrection({ kind, seen }: CommandInput<'correctLot'>) {
    if (seen.shares.length > 1) this.note('correction shared');
    if (seen.asks.length > 0) this.note('ask uncovered');
    if (seen.shipments.length > 0) this.note('shipment uncovered');
    if (kind !== 'REGRADE' && seen.regraded !== '0') this.note('pack broken');
  }

  private checkAnswer(key: string, answer: Answer, story: string) {
    expect(this.stored.has(key), `${story}, which is not what was stored`).toBe(answer.ok !== false);
    if (answer.ok === false) return;
    const subjectId = answer.subjectId ?? '';
    expect(subjectId, `${story}, naming something else`).toBe(this.stored.get(key) ?? subjectId);
    this.stored.set(key, subjectId);
    if (answer.ok === 'repeat') this.note('retry recognised');
  }
}
