const RESULTS_KEPT = 10_000;

/** For a pure function of short texts that recur, such as the words of descriptions. Its memory is bounded. */
export function memoize<Result extends object | string | null>(
  compute: (text: string) => Result,
): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    const known = results.get(text);
    if (known !== undefined) return known;
    if (results.size >= RESULTS_KEPT) results.clear();
    const result = compute(text);
    results.set(text, result);
    return result;
  };
}
