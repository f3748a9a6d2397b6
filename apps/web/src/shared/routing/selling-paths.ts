import { STATEMENTS_PATH } from '@partbook/contracts';

export const SELLING_PATH = '/selling';
export const CONSIGN_PATH = `${SELLING_PATH}/consign`;
export const CHECK_LIST_PATH = `${SELLING_PATH}/check`;
export { STATEMENTS_PATH };

/** The storage charges of this month, or those that one finance record paid. */
export function storageChargesPath(recordId?: string): string {
  return `${STATEMENTS_PATH}?view=storage${recordId ? `&record=${recordId}` : ''}`;
}
