import { CONSIGN_PATH } from './selling-paths';

export const PURCHASES_PATH = '/uc/purchases';
export const DELIVERIES_PATH = '/uc/deliveries';
export const INVOICES_PATH = '/uc/invoices';

export function purchasePath(id: string): string {
  return `${PURCHASES_PATH}/${id}`;
}

export function shipmentPath(id: string): string {
  return `${DELIVERIES_PATH}/${id}`;
}

/** The page of a record, from its number, such as S000012. */
export function recordPath(number: string): string | undefined {
  const [, prefix, id = ''] = /^([A-Z]+)0*(\d+)$/.exec(number) ?? [];
  const paths: Record<string, string> = {
    P: purchasePath(id),
    S: shipmentPath(id),
    V: INVOICES_PATH,
    C: CONSIGN_PATH,
  };
  return prefix && paths[prefix];
}
