export const BOM_PATH = '/bom';

export type QuoteStepName = 'checkout' | 'result';

export function quotePath(id: string, step?: QuoteStepName): string {
  return `${BOM_PATH}?${new URLSearchParams({ quote: id, ...(step && { step }) })}`;
}

export function partSearchPath(text = ''): string {
  return text === '' ? '/parts' : `/parts?q=${encodeURIComponent(text)}`;
}

export function partPath(id: string): string {
  return `/part/${id}`;
}

export const WANTED_PATH = '/wanted';
