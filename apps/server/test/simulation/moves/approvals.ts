import { MONEY_DECISIONS, thresholdKey } from '@partbook/contracts';
import type { Command, CommandType } from '../../../src/core/commands';
import type { Queries } from '../../../src/platform/database/database';
import type { Books } from '../model/books';
import { MONEY, type Dice, type Moves } from './dice';

const OPERATORS = ['first', 'second'];

const BY_OPERATORS: CommandType[] = [
  'setApprovalPolicy',
  'adjustLedger',
  'confirmDeposit',
  'recordDeposit',
  'reverseManualDeposit',
  'reviewWithdrawal',
  'refundClaim',
  'compensateLosses',
  'writeOffLot',
  'correctLot',
  'takeStock',
  'saveAsset',
  'saveAssetChain',
];

export const approvalMoves: Moves = {
  setApprovalPolicy: [
    2,
    (dice) => {
      const keys = MONEY_DECISIONS.flatMap((kind) => MONEY.map((unit) => thresholdKey(kind, unit)));
      const limited = [...keys, 'WRITE_OFF'].filter(() => dice.chance(85));
      const thresholds = Object.fromEntries(limited.map((key) => [key, String(dice.between(1, 200))]));
      return { enabled: dice.chance(65), thresholds };
    },
  ],
};

export function withActor(dice: Dice, command: Command): Command {
  if (!BY_OPERATORS.includes(command.type)) return command;
  const operator = 'operator' in command.input ? String(command.input.operator) : dice.pick(OPERATORS);
  return { ...command, actor: { operator } };
}

export interface Held {
  command: Command;
  sum: NonNullable<Books['heldSum']>;
}

/** Stores the request as the console would. Some approvals are the requester's own, or for another amount. */
export async function approve(dice: Dice, queries: Queries, { command, sum }: Held): Promise<Command> {
  const operator = command.actor?.operator ?? '';
  const approver = dice.chance(5) ? operator : 'third';
  const shown = { unit: sum.unit, amount: String(dice.chance(5) ? sum.amount + 1n : sum.amount) };
  const request = { action: command.type, contents: '', subject: '', status: 'RUNNING', time: 0 };
  const { id: requestId } = await queries.approvalRequest.create({
    data: { ...request, ...shown, requester: operator, decider: approver },
  });
  return { ...command, actor: { operator, approval: { requestId, approver, ...shown } } };
}
