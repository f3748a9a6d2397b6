export const BOM_PATH = '/bom';

export function partSearchPath(text = ''): string {
  return text === '' ? '/parts' : `/parts?q=${encodeURIComponent(text)}`;
}

export function partPath(id: string): string {
  return `/part/${id}`;
}
