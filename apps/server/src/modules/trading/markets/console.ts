import {
  assetFormSchema,
  CURRENCY_SCALE,
  marketUpdateSchema,
  newMarketSchema,
  originalField,
  searchQuerySchema,
  type Page,
  type SearchQuery,
} from '@partbook/contracts';
import * as z from 'zod';
import { invalidField } from '../../../platform/app-error';
import { filterInSlices, mapInSlices, sortInSlices } from '../../../platform/time-slices';
import { presentAsset } from '../../../presenters/market';
import { operatorProcedure, router } from '../../shared/console/trpc';
import { describeMarket } from './queries';

/** One page of the rows whose text holds the search, in the order of that text. */
async function searchPage<Row, Item>(
  rows: Row[],
  { search, pageNo, pageSize }: SearchQuery,
  textOf: (row: Row) => string,
  present: (row: Row) => Item,
): Promise<Page<Item>> {
  const wanted = search.normalize('NFKC').toUpperCase();
  const named = await mapInSlices(rows, (row) => ({ row, text: textOf(row).toUpperCase() }));
  const matching = await sortInSlices(
    await filterInSlices(named, ({ text }) => text.includes(wanted)),
    (left, right) => (left.text < right.text ? -1 : 1),
  );
  const content = matching.slice((pageNo - 1) * pageSize, pageNo * pageSize).map(({ row }) => present(row));
  return { content, totalElements: matching.length, pageNo, pageSize };
}

export const assetRouter = router({
  /** Currencies and digital assets, and parts if asked for. */
  list: operatorProcedure
    .input(searchQuerySchema.extend({ withParts: z.boolean().default(false) }))
    .query(({ ctx, input }) => {
      const assets = ctx.services.views.assets().filter(({ kind }) => input.withParts || kind !== 'PART');
      return searchPage(assets, input, ({ unit, name }) => `${unit} ${name}`, presentAsset);
    }),
  read: operatorProcedure
    .input(assetFormSchema.pick({ unit: true }))
    .query(({ ctx, input }) => presentAsset(ctx.services.views.asset(input.unit))),

  create: operatorProcedure.input(assetFormSchema).mutation(async ({ ctx: { services }, input }) => {
    if (input.kind === 'CURRENCY' && input.scale !== CURRENCY_SCALE) {
      throw invalidField('scale', { key: 'currencyScale' });
    }
    return presentAsset(await services.commands.send('saveAsset', { ...input, mustBeNew: true }));
  }),
  update: operatorProcedure
    .input(assetFormSchema.extend(originalField))
    .mutation(async ({ ctx: { services }, input }) => {
      const { unit } = services.views.asset(input.unit);
      return presentAsset(await services.commands.send('saveAsset', { ...input, unit }));
    }),
});

export const marketRouter = router({
  list: operatorProcedure
    .input(searchQuerySchema.extend({ onlyHalted: z.boolean().default(false) }))
    .query(({ ctx: { services }, input }) =>
      searchPage(
        services.views.markets().filter(({ rules }) => rules.halted || !input.onlyHalted),
        input,
        ({ rules }) => rules.symbol,
        ({ rules }) => describeMarket(services, rules),
      ),
    ),
  read: operatorProcedure
    .input(marketUpdateSchema.pick({ symbol: true }))
    .query(({ ctx: { services }, input }) =>
      describeMarket(services, services.views.market(input.symbol).rules),
    ),

  create: operatorProcedure
    .input(newMarketSchema)
    .mutation(async ({ ctx: { services }, input }) =>
      describeMarket(services, await services.commands.send('createMarket', input)),
    ),
  update: operatorProcedure
    .input(marketUpdateSchema.extend(originalField))
    .mutation(async ({ ctx: { services }, input }) =>
      describeMarket(services, await services.commands.send('updateMarket', input)),
    ),
});
