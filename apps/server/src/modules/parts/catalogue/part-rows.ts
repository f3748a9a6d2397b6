import type { PartDetails, PassiveParameters } from '@partbook/contracts';
import type { Part as PartRow } from '@partbook/prisma/sqlite';
import type { CatalogueMaker, CataloguePart, PartData } from './part-index';

export type PartColumns = Omit<PartRow, 'id' | 'revision'>;

export function linesOf(stored: string): string[] {
  return stored === '' ? [] : stored.split('\n');
}

/** Without its listings. The texts were checked when they were written. */
export function partFromRow(row: PartRow, maker: CatalogueMaker): CataloguePart {
  const { kind, value, size, tolerance, voltage, power, current, dielectric } = row;
  const parameters = { kind, value, size, tolerance, voltage, power, current, dielectric };
  return {
    id: row.id,
    maker,
    mpn: row.mpn,
    mpnKey: row.mpnKey,
    looseMpn: row.looseMpn,
    genreZh: row.genreZh,
    genreEn: row.genreEn,
    package: row.package,
    descriptionZh: row.descriptionZh,
    descriptionEn: row.descriptionEn,
    datasheet: row.datasheet,
    packSize: row.packSize,
    distributorCodes: linesOf(row.distributorCodes),
    attributes: JSON.parse(row.attributes) as PartDetails['attributes'],
    rohs: row.rohs,
    msl: row.msl as PartDetails['msl'],
    lifecycle: row.lifecycle as PartDetails['lifecycle'],
    photo: row.photo,
    hidden: row.hidden,
    overrides: JSON.parse(row.overrides) as PartData['overrides'],
    importedParameters: JSON.parse(row.importedParameters) as Partial<PassiveParameters>,
    parameters: kind === null ? null : (parameters as PassiveParameters),
    listings: [],
  };
}

export function columnsOf(part: PartData): PartColumns {
  const { parameters } = part;
  return {
    makerId: part.maker.id,
    mpn: part.mpn,
    mpnKey: part.mpnKey,
    looseMpn: part.looseMpn,
    genreZh: part.genreZh,
    genreEn: part.genreEn,
    package: part.package,
    descriptionZh: part.descriptionZh,
    descriptionEn: part.descriptionEn,
    datasheet: part.datasheet,
    packSize: part.packSize,
    distributorCodes: part.distributorCodes.join('\n'),
    attributes: JSON.stringify(part.attributes),
    rohs: part.rohs,
    msl: part.msl,
    lifecycle: part.lifecycle,
    photo: part.photo,
    hidden: part.hidden,
    overrides: JSON.stringify(part.overrides),
    importedParameters: JSON.stringify(part.importedParameters),
    kind: parameters?.kind ?? null,
    value: parameters?.value ?? null,
    size: parameters?.size ?? null,
    tolerance: parameters?.tolerance ?? null,
    voltage: parameters?.voltage ?? null,
    power: parameters?.power ?? null,
    current: parameters?.current ?? null,
    dielectric: parameters?.dielectric ?? null,
  };
}

export function isSamePart(left: PartData, right: PartData): boolean {
  const others = Object.values(columnsOf(right));
  return Object.values(columnsOf(left)).every((value, position) => value === others[position]);
}
