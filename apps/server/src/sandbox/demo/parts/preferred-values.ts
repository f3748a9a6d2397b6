import { roundValue } from '@partbook/contracts';

/** The series of IEC 60063: the values in which passives are made, for one decade. */
export const E3 = [1, 2.2, 4.7];
export const E6 = [...E3, 1.5, 3.3, 6.8];
export const E12 = [...E6, 1.2, 1.8, 2.7, 3.9, 5.6, 8.2];
export const E24 = [...E12, 1.1, 1.3, 1.6, 2, 2.4, 3, 3.6, 4.3, 5.1, 6.2, 7.5, 9.1];

/** A series' values from `from`, which is a power of ten, up to but not including `below`. */
export function decades(series: number[], from: number, below: number): number[] {
  const values: number[] = [];
  for (let decade = from; decade < below; decade *= 10) {
    values.push(...series.map((step) => roundValue(step * decade)));
  }
  return values.filter((value) => value < below).toSorted((left, right) => left - right);
}
