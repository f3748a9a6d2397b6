import type { Actor } from '../core/approvals/records';
import type { Command, CommandInput, CommandType, CommandValue } from '../core/commands';
import type { Refusal } from '../core/outcome';
import { AppError } from '../platform/app-error';
import { sha256 } from '../platform/tokens';
import type { Answer, IdempotencyKey } from './apply-batch';

export type Submit = (command: Command, idempotencyKey?: IdempotencyKey) => Promise<Answer>;

/** A caller's id for a request, and what the request asks for. */
export interface RequestIdentity {
  /** Keeps apart the ids of different members and kinds of request, such as `order:42`. */
  scope: string;
  id: string;
  contents: unknown[];
  isReusable?: IdempotencyKey['isReusable'];
}

export type Once<Value> = { repeated: false; value: Value } | { repeated: true; subjectId: string };

/** How services talk to the writer: typed commands in, values out, and refusals thrown as named errors. */
export class CommandSender {
  constructor(private readonly submit: Submit) {}

  /** A sender whose every command names this operator. */
  actingAs(actor: Actor): CommandSender {
    return new CommandSender((command, idempotencyKey) => this.submit({ ...command, actor }, idempotencyKey));
  }

  async send<Type extends CommandType>(type: Type, input: CommandInput<Type>): Promise<CommandValue<Type>> {
    const answer = await this.submit({ type, input } as Command);
    if (answer.ok === 'repeat') throw new Error('A command with no id cannot be a repeat');
    if (!answer.ok) throw refusalError(answer);
    return answer.value as CommandValue<Type>;
  }

  /** Carries out a request at most once. A repeat gets the id of what the first one made. */
  async sendOnce<Type extends CommandType>(
    type: Type,
    input: CommandInput<Type>,
    { scope, id, contents, isReusable }: RequestIdentity,
  ): Promise<Once<CommandValue<Type>>> {
    const idempotencyKey = {
      key: `${scope}:${id}`,
      fingerprint: sha256(JSON.stringify(contents)),
      isReusable,
    };
    const answer = await this.submit({ type, input } as Command, idempotencyKey);
    if (answer.ok === 'repeat') return { repeated: true, subjectId: answer.subjectId };
    if (!answer.ok) throw refusalError(answer);
    return { repeated: false, value: answer.value as CommandValue<Type> };
  }
}

export function refusalError({ error, message, fields }: Refusal): AppError {
  return new AppError(error, { message, fields });
}
