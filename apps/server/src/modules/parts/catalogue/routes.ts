import { partEndpoints, type Part } from '@partbook/contracts';
import { AppError, invalidField } from '../../../platform/app-error';
import { implement, type Route } from '../../../platform/http/routes';
import { requireAllowed } from '../../accounts/members/restrictions';
import type { Services } from '../../services';
import { openListing } from './listings';
import { readPart } from './look-up';
import type { CataloguePart } from './part-index';
import { isInStock, presentListingName, presentOffer, presentPart } from './present';
import { readChoices } from './search/choices';
import { searchParts } from './search/search-parts';

export function partRoutes(services: Services): Route[] {
  const { catalogue, views } = services;
  return implement(partEndpoints, {
    async parts(query, { language }) {
      const found = await searchParts({ catalogue, isInStock: (part) => isInStock(views, part) }, query);
      const present = (part: CataloguePart): Part => presentPart(views, part, language);
      return {
        content: found.content.map(present),
        totalElements: found.totalElements,
        pageNo: query.pageNo,
        pageSize: query.pageSize,
        suggestions: found.suggestions.map(present),
      };
    },
    partFilters: async (_input, { language }) => readChoices(await catalogue.reader(), language),
    part: async ({ id }, { language }) => presentPart(views, await readPart(catalogue, Number(id)), language),
    async partNames({ units }) {
      const index = await catalogue.current();
      return [...new Set(units)].flatMap((unit) => index.listing(unit) ?? []).map(presentListingName);
    },
    async openPartBook({ partId, grade }, { memberId }) {
      await requireAllowed(services, memberId, 'trade');
      const part = await readPart(catalogue, Number(partId));
      if (part.hidden) throw new AppError('NOT_FOUND', { message: { key: 'unknownPart' } });
      // Sealed packs have one size, which only the operator can say.
      if (grade === 'A' && part.packSize === null) throw invalidField('grade', { key: 'packSizeUnknown' });
      const listing = await openListing(services, memberId, part, grade);
      return presentOffer({ listing, market: views.market(listing.symbol) });
    },
  });
}
