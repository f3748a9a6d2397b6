import type { CommandInput } from '../../../core/commands';
import type { Services } from '../../services';

export interface Requester {
  operator: string;
  requestId: string;
}

type Correcting = 'recountLine' | 'editLot' | 'correctLot' | 'takeStock' | 'compensateLosses';

/**
 * Sends a command at most once for an operator's `request`, and gives the id of its correction or stock-take.
 * The request is what a repeat must match, since the command also holds what the tables said.
 */
export async function sendCorrection<Type extends Correcting>(
  { commands }: Services,
  type: Type,
  input: CommandInput<Type>,
  request: Requester,
): Promise<{ id: string }> {
  const identity = {
    scope: `correction:${request.operator}`,
    id: request.requestId,
    contents: [type, request],
  };
  const once = await commands.sendOnce(type, input, identity);
  return { id: once.repeated ? once.subjectId : String(once.value) };
}
