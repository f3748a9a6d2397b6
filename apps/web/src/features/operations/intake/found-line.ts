import type { Outputs } from '../api/trpc';

export type QueuedConsignment = Outputs['warehouse']['consignments']['read'];
export type FoundLine = Outputs['warehouse']['consignments']['lines']['content'][number];

/** The statuses in which a line waits for the operator, in their order. */
export const STEPS = ['PROPOSED', 'ANNOUNCED', 'RECEIVED'] as const;
export type Step = (typeof STEPS)[number];

export function isUncounted({ status }: FoundLine): boolean {
  return status === 'PROPOSED' || status === 'ANNOUNCED';
}

/** What the line was counted in with, or else would be. */
export function piecesFound(line: FoundLine): string {
  return isUncounted(line) ? (line.finding.counted ?? line.announced) : line.counted;
}
