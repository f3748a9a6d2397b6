import {
  isUploadedPhoto,
  partDetailsSchema,
  type EditedPart,
  type Original,
  type PartFields,
} from '@partbook/contracts';
import { AppError } from '../../../platform/app-error';
import type { Services } from '../../services';
import { mergeOrRefuse } from '../../shared/console/edits';
import { requireImages } from '../../site/uploads/uploads';
import type { Edit } from './catalogue';
import { composePart } from './compose-part';
import { lookUp, lookUpIn, readPart, requirePart, type PartLookup } from './look-up';
import { MakerFinder } from './makers';
import type { CataloguePart } from './part-index';
import { asTyped, readTypedParameters } from './typed-parameters';
import { prepareWrite, writeParts } from './write-parts';

export function fieldsOf(part: CataloguePart): Required<EditedPart> {
  const names = { mpn: part.mpn, manufacturer: part.maker.name };
  return { ...partDetailsSchema.parse(part), ...asTyped(part.overrides), ...names };
}

export function findPart(parts: PartLookup, manufacturer: string, mpn: string): CataloguePart | undefined {
  const maker = parts.index.makerNamed(manufacturer);
  return parts.withMpn(mpn).find((part) => part.maker === maker);
}

/** Returns the part's id. */
async function writePart(edit: Edit, fields: EditedPart, before?: CataloguePart): Promise<number> {
  const maker = await MakerFinder.in(edit).of(fields.manufacturer);
  const knownKind = composePart(maker, { ...fields, overrides: {} }, before).parameters?.kind ?? null;
  const overrides = readTypedParameters({ ...asTyped(before?.overrides ?? {}), ...fields }, knownKind);
  const part = composePart(maker, { ...fields, overrides }, before);
  const [id] = await writeParts(edit, [prepareWrite(part, before)]);
  if (id === undefined) throw new Error(`${fields.mpn} was not written`);
  return id;
}

/** The details count only if the part is new. */
export async function findOrCreatePart({ catalogue }: Services, fields: PartFields): Promise<CataloguePart> {
  const { manufacturer, mpn } = fields;
  const known = findPart(await lookUp(catalogue, [{ mpn }]), manufacturer, mpn);
  if (known) return known;

  const id = await catalogue.edit(async (edit) => {
    const justAdded = findPart(await lookUpIn(edit, [{ mpn }]), manufacturer, mpn);
    return justAdded?.id ?? writePart(edit, fields);
  });
  return readPart(catalogue, id);
}

/** Adds a part, or with an `id` changes one. */
export async function savePart(
  services: Services,
  edited: EditedPart,
  id?: number,
  original?: Original,
): Promise<CataloguePart> {
  const { catalogue } = services;
  const { photo = '' } = edited;
  if (isUploadedPhoto(photo)) await requireImages(services, { isPublic: true }, { photo });

  const savedId = await catalogue.edit(async (edit) => {
    const before = id === undefined ? undefined : requirePart(await lookUpIn(edit, [{ partId: id }]), id);
    const fields = before ? mergeOrRefuse(fieldsOf(before), edited, original) : edited;
    const namesake = findPart(await lookUpIn(edit, [{ mpn: fields.mpn }]), fields.manufacturer, fields.mpn);
    if (namesake && namesake.id !== id) {
      const values = { mpn: namesake.mpn, maker: namesake.maker.name };
      throw new AppError('ALREADY_EXISTS', { message: { key: 'partExists', values } });
    }
    // Members hold and order a listed part under its name.
    if (before && before.listings.length > 0 && !namesake) {
      throw new AppError('CONFLICT', { message: { key: 'listedPartFixed' } });
    }
    return writePart(edit, fields, before);
  });
  return readPart(catalogue, savedId);
}
