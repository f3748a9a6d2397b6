export type Target = { atLeast: number } | { atMost: number };

export function percentile(values: number[], fraction: number): number {
  const sorted = values.toSorted((left, right) => left - right);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * fraction))] ?? Number.NaN;
}

export function median(values: number[]): number {
  return percentile(values, 0.5);
}

export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function medianMs(rounds: number, work: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  while (times.length < rounds) times.push(await millisecondsOf(work));
  return median(times);
}

export function report(label: string, value: number, target?: Target): void {
  const figure = value.toLocaleString('en', { maximumSignificantDigits: 3 });
  if (!target) {
    console.log(`  ${label}: ${figure}`);
    return;
  }
  const isMet = 'atLeast' in target ? value >= target.atLeast : value <= target.atMost;
  const bound = 'atLeast' in target ? `at least ${target.atLeast}` : `at most ${target.atMost}`;
  console.log(`  ${label}: ${figure} (${bound}: ${isMet ? 'met' : 'MISSED'})`);
  if (!isMet) process.exitCode = 1;
}
