import { AppError } from '../app-error';

const LARGEST_INT = 2 ** 31 - 1;

/** A request's id, for an `Int` column. PostgreSQL fails on a larger one instead of finding nothing. */
export function rowId(id: string): number {
  if (Number(id) > LARGEST_INT) throw new AppError('NOT_FOUND');
  return Number(id);
}

/** Whether an `Int` column can hold it. */
export function isRowId(id: number): boolean {
  return Number.isInteger(id) && Math.abs(id) <= LARGEST_INT;
}
