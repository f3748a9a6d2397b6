import {
  editedPartSchema,
  exactKey,
  gradeSchema,
  makerFieldsSchema,
  originalField,
  partQuerySchema,
  partSettingsSchema,
  piecesSchema,
  searchQuerySchema,
  unitSchema,
  type MakerFields,
  type Offer,
  type Page,
  type PageQuery,
  type PassiveParameters,
} from '@partbook/contracts';
import * as z from 'zod';
import { filterInSlices, sortInSlices } from '../../../platform/time-slices';
import type { Services } from '../../services';
import { editSettings } from '../../shared/console/edits';
import { operatorProcedure, router } from '../../shared/console/trpc';
import { parametersOf } from './compose-part';
import { fieldsOf, savePart } from './edit-parts';
import { wholeFileProcedures } from './import/console';
import { namesOf } from './keys';
import { ensureListing } from './listings';
import { readPart } from './look-up';
import { requireMaker, updateMaker } from './makers';
import type { CatalogueMaker, CataloguePart } from './part-index';
import { isInStock, orderBooksOf, presentOffer } from './present';
import { searchParts } from './search/search-parts';
import { PART_SETTINGS } from './settings';

const byId = z.object({ id: z.int32() });

function pageFrom<Row>(rows: Row[], { pageNo, pageSize }: PageQuery): Page<Row> {
  const content = rows.slice((pageNo - 1) * pageSize, pageNo * pageSize);
  return { content, totalElements: rows.length, pageNo, pageSize };
}

interface EditablePart extends ReturnType<typeof fieldsOf> {
  id: number;
  offers: Offer[];
  parameters: PassiveParameters | null;
  /** What the parameters would be without the operator's corrections. */
  uncorrected: PassiveParameters | null;
}

function presentEditablePart(views: Services['views'], part: CataloguePart): EditablePart {
  return {
    ...fieldsOf(part),
    id: part.id,
    offers: orderBooksOf(views, part).map(presentOffer),
    parameters: part.parameters,
    uncorrected: parametersOf({ ...part, overrides: {} }),
  };
}

function presentMaker({ id, name, nameZh, aliases }: CatalogueMaker): MakerFields & { id: number } {
  return { id, name, nameZh, aliases };
}

export const catalogueRouter = router({
  parts: operatorProcedure.input(searchQuerySchema).query(async ({ ctx: { services }, input }) => {
    const { catalogue, views } = services;
    const { search, pageNo, pageSize } = input;
    const { content, totalElements } = await searchParts(
      { catalogue, isInStock: (part) => isInStock(views, part), withHidden: true },
      partQuerySchema.parse({ q: search, pageNo, pageSize }),
    );
    const rows = content.map((part) => presentEditablePart(views, part));
    return { content: rows, totalElements, pageNo, pageSize };
  }),

  part: operatorProcedure
    .input(byId)
    .query(async ({ ctx: { services }, input }) =>
      presentEditablePart(services.views, await readPart(services.catalogue, input.id)),
    ),

  /** Null for an asset that is not a part. */
  packing: operatorProcedure.input(z.object({ unit: unitSchema })).query(async ({ ctx, input }) => {
    const listing = (await ctx.services.catalogue.current()).listing(input.unit);
    return listing ? { grade: listing.grade, packSize: listing.part.packSize } : null;
  }),

  savePart: operatorProcedure
    .input(editedPartSchema.extend({ id: z.int32().optional(), ...originalField }))
    .mutation(async ({ ctx, input: { id, original, ...fields } }) => ({
      id: (await savePart(ctx.services, fields, id, original)).id,
    })),

  listGrade: operatorProcedure
    .input(z.object({ id: z.int32(), grade: gradeSchema, amountStep: piecesSchema }))
    .mutation(async ({ ctx: { services }, input: { id, grade, amountStep } }) => {
      const part = await readPart(services.catalogue, id);
      const { unit, symbol } = await ensureListing(services, part, grade, { amountStep: String(amountStep) });
      return { unit, symbol };
    }),

  makers: operatorProcedure.input(searchQuerySchema).query(async ({ ctx, input }) => {
    const text = exactKey(input.search ?? '');
    const index = await ctx.services.catalogue.current();
    const found = await filterInSlices(index.makers(), (maker) =>
      namesOf(maker).some((name) => exactKey(name).includes(text)),
    );
    const sorted = await sortInSlices(found, (left, right) => left.name.localeCompare(right.name));
    return pageFrom(sorted.map(presentMaker), input);
  }),

  maker: operatorProcedure
    .input(byId)
    .query(async ({ ctx, input }) =>
      presentMaker(requireMaker(await ctx.services.catalogue.current(), input.id)),
    ),

  updateMaker: operatorProcedure
    .input(makerFieldsSchema.extend({ id: z.int32(), ...originalField }))
    .mutation(({ ctx, input: { id, original, ...fields } }) =>
      updateMaker(ctx.services, id, fields, original),
    ),

  ...wholeFileProcedures,

  settings: operatorProcedure.query(({ ctx }) => ctx.services.settings.read(PART_SETTINGS)),

  saveSettings: operatorProcedure
    .input(partSettingsSchema.extend(originalField))
    .mutation(({ ctx, input: { original, ...edited } }) =>
      editSettings(ctx.services.settings, PART_SETTINGS, edited, original),
    ),
});
