import type { Services } from '../../../services';
import { differs } from './findings';
import { assumePackSizes } from './pack-sizes';
import { piecesOf, readWaitingLines, type Selection } from './waiting-lines';

/** What an operator is asked to vouch for before a whole step. */
export interface StepPreview {
  lines: number;
  pieces: string;
  /** Lines that are not as announced. */
  differing: number;
  /** Lines that nobody has scanned or noted anything on. */
  unchecked: number;
  /** Parts whose grade A market would open with an assumed pack size. */
  assumedPacks: number;
  undated: number;
}

export async function previewStep(
  services: Services,
  { status, ...selection }: Selection & { status: 'PROPOSED' | 'ANNOUNCED' | 'RECEIVED' },
): Promise<StepPreview> {
  const waiting = await readWaitingLines(services, selection, status);
  return {
    lines: waiting.length,
    pieces: piecesOf(waiting),
    differing: waiting.filter(({ line, finding }) => differs(line, finding)).length,
    unchecked: waiting.filter(({ revision }) => revision === 0).length,
    assumedPacks: status === 'ANNOUNCED' ? (await assumePackSizes(services, waiting)).size : 0,
    undated: waiting.filter(({ line, finding }) => !finding.dateCode && !line.dateCode).length,
  };
}
