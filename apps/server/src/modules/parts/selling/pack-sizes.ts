import type { InputOf } from '@partbook/contracts';
import { mapInSlices } from '../../../platform/time-slices';
import type { Services } from '../../services';
import { findPart } from '../catalogue/edit-parts';
import { lookUp } from '../catalogue/look-up';

/** For each part, the pieces in a grade A pack. An open market's step outranks the catalogue's pack size. */
export async function readPackSizes(
  { catalogue, views }: Services,
  parts: InputOf<'packSizes'>['parts'],
): Promise<(string | null)[]> {
  const known = await lookUp(catalogue, parts);
  return mapInSlices(parts, ({ mpn, manufacturer }) => {
    const part = findPart(known, manufacturer, mpn);
    const sealed = part?.listings.find(({ grade }) => grade === 'A');
    const size = (sealed && views.findMarket(sealed.symbol)?.rules.amountStep) ?? part?.packSize;
    return size ? String(size) : null;
  });
}
