import { useRef, useState, type ReactNode } from 'react';
import { errorMessage } from '@/shared/api/client';
import { asApiError } from '../api/errors';
import { beep, type ScanTone } from './beep';

const REFUSALS_KEPT = 5;

export interface ScanOutcome {
  tone: ScanTone;
  title: string;
  details?: ReactNode;
}

type Step = () => Promise<ScanOutcome | null> | ScanOutcome | null;

export interface Scanner {
  /** Runs after the steps before it. What it throws is shown as a refusal. */
  enqueue: (step: Step) => void;
  waiting: number;
  outcome: ScanOutcome | null;
  /** Those that later scans have pushed off the screen, newest first. */
  refusals: string[];
  clearRefusals: () => void;
}

type Shown = Pick<Scanner, 'outcome' | 'refusals'>;

function following({ outcome: last, refusals }: Shown, outcome: ScanOutcome | null): Shown {
  return {
    outcome,
    refusals: last?.tone === 'bad' ? [last.title, ...refusals].slice(0, REFUSALS_KEPT) : refusals,
  };
}

async function outcomeOf(step: Step): Promise<ScanOutcome | null> {
  try {
    return await step();
  } catch (error) {
    return { tone: 'bad', title: errorMessage(asApiError(error)) };
  }
}

/** Takes scans one at a time and in order, however fast they come. */
export function useScanner(): Scanner {
  const queue = useRef(Promise.resolve());
  const [waiting, setWaiting] = useState(0);
  const [shown, setShown] = useState<Shown>({ outcome: null, refusals: [] });

  async function run(step: Step): Promise<void> {
    const outcome = await outcomeOf(step);
    setWaiting((count) => count - 1);
    setShown((before) => following(before, outcome));
    if (outcome) beep(outcome.tone);
  }

  return {
    ...shown,
    waiting,
    enqueue(step) {
      setWaiting((count) => count + 1);
      queue.current = queue.current.then(() => run(step));
    },
    clearRefusals: () => setShown((before) => ({ ...before, refusals: [] })),
  };
}
