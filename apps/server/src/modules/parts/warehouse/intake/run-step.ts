import type { Message } from '@partbook/contracts';
import { AppError } from '../../../../platform/app-error';
import { chunksOf } from '../../../../platform/time-slices';
import type { Services } from '../../../services';
import { sendBulkCommands } from '../../part-lists/bulk-work';
import { readFoundLines, type FoundLine } from './waiting-lines';

/** Other members' orders wait for the commit that these lines share. */
const SLICE_LINES = 25;
/** Keeps the reply small enough to be stored for a caller who loses it. */
const LISTED_LEFT = 20;

export interface StepResult {
  done: number;
  /** The lines that were refused, and stay as they were. */
  leftCount: number;
  /** The first of them. */
  left: { lineId: string; mpn: string; why: Message }[];
}

/** Does what a slice's commands need first, and gives the function that sends one line's. */
type PrepareSlice = (slice: FoundLine[]) => Promise<(found: FoundLine) => Promise<unknown>>;

/**
 * Takes each line one step on, with its own command. The writer refuses a line that has moved on, so a step that is
 * repeated, resumed or run by two people at once takes each line only once.
 */
export async function runStep(
  services: Services,
  waiting: FoundLine[],
  prepare: PrepareSlice,
): Promise<StepResult> {
  const result: StepResult = { done: 0, leftCount: 0, left: [] };
  for (const some of chunksOf(waiting, SLICE_LINES)) {
    const slice = await stillWaiting(services, some);
    if (slice.length === 0) continue;
    const send = await prepare(slice);
    const errors = await sendBulkCommands(() => Promise.all(slice.map((found) => errorOf(send(found)))));
    for (const [index, { line }] of slice.entries()) {
      const error = errors[index];
      if (!error) result.done += 1;
      if (!error || error.text.key === 'alreadyDecided') continue;
      result.leftCount += 1;
      if (result.left.length < LISTED_LEFT)
        result.left.push({ lineId: String(line.id), mpn: line.mpn, why: error.text });
    }
  }
  return result;
}

/** Read afresh, so that no part or market is made for a line that was closed meanwhile. */
function stillWaiting(services: Services, some: FoundLine[]): Promise<FoundLine[]> {
  const ids = some.map(({ line }) => line.id);
  return readFoundLines(services, { id: { in: ids }, status: some[0]?.line.status });
}

/** A line's refusal leaves the others to go on. An unknown outcome stops the step. */
async function errorOf(sending: Promise<unknown>): Promise<AppError | null> {
  try {
    await sending;
    return null;
  } catch (error) {
    if (error instanceof AppError && error.error !== 'UNAVAILABLE') return error;
    throw error;
  }
}
