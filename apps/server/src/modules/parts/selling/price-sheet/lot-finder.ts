import { exactKey, type Message } from '@partbook/contracts';
import { forEachInSlices } from '../../../../platform/time-slices';
import { looseKey, makerKeys } from '../../catalogue/keys';
import type { OwnLot } from '../own-lots';
import type { PriceLine } from './parse-price-sheet';

/** The member's lots that a row names, or why it names none. */
export type FindLots = (line: PriceLine) => OwnLot[] | Message;

export async function lotFinder(lots: OwnLot[]): Promise<FindLots> {
  const byId = new Map<string, OwnLot>();
  const byMpn = new Map<string, OwnLot[]>();
  await forEachInSlices(lots, (own) => {
    const { mpnKey } = own.listing.part;
    byId.set(String(own.lot.id), own);
    const ofMpn = byMpn.get(mpnKey) ?? [];
    ofMpn.push(own);
    byMpn.set(mpnKey, ofMpn);
  });
  return (line) =>
    line.lotId === ''
      ? findByName(line, byMpn.get(exactKey(line.mpn)) ?? [])
      : checkNamed(line, byId.get(line.lotId));
}

/** A spreadsheet drops the zeros that a figure starts with. */
function asSpreadsheetsKeep(text: string): string {
  return looseKey(text).replace(/^0+/, '');
}

/** The part number catches a sheet whose columns were sorted apart. */
function checkNamed({ lotId, mpn }: PriceLine, own: OwnLot | undefined): OwnLot[] | Message {
  if (!own) return { key: 'lotNotHeld', values: { lotId } };
  const { part } = own.listing;
  if (mpn === '' || asSpreadsheetsKeep(mpn) === asSpreadsheetsKeep(part.mpn)) return [own];
  return { key: 'lotIsOtherPart', values: { lotId, mpn: part.mpn } };
}

function findByName({ manufacturer, dateCode, quantity }: PriceLine, ofMpn: OwnLot[]): OwnLot[] | Message {
  const makers = makerKeys(manufacturer);
  const found = ofMpn
    .filter(
      ({ listing }) => makers.length === 0 || makers.some((key) => listing.part.maker.keys.includes(key)),
    )
    .filter(
      ({ lot }) => dateCode === '' || asSpreadsheetsKeep(dateCode) === asSpreadsheetsKeep(lot.dateCode),
    );
  const [first] = found;
  if (!first) return { key: 'noSuchStock' };
  const isOneListing = found.every(({ listing }) => listing === first.listing);
  return isOneListing && (quantity === '' || found.length === 1) ? found : { key: 'severalLotsFit' };
}
