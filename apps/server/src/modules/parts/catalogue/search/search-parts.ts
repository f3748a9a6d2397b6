import { exactKey, LIMITS, type PartQuery } from '@partbook/contracts';
import { forEachInSlices } from '../../../../platform/time-slices';
import type { Catalogue, CatalogueReader } from '../catalogue';
import { looseKey } from '../keys';
import { lookUpIn, readPartsIn } from '../look-up';
import { similarParts } from '../matching';
import type { CataloguePart } from '../part-index';
import { IS_SHOWN, looseMpnContains, meetsAll, type Condition } from './conditions';
import { documentOf } from './document';
import { filtersOf, tiersOf } from './read-query';
import { findIds } from './store';

const SUGGESTIONS = 5;
const SHORTEST_FRAGMENT = 4;

type Test = (part: CataloguePart) => boolean;

export interface SearchScope {
  catalogue: Catalogue;
  isInStock: Test;
  /** For the operator. */
  withHidden?: boolean;
}

export interface SearchResult {
  content: CataloguePart[];
  totalElements: number;
  suggestions: CataloguePart[];
}

/** Exact matches lead, and then come the tiers of `tiersOf`. In each, parts on offer are first. */
export async function searchParts(scope: SearchScope, query: PartQuery): Promise<SearchResult> {
  const { catalogue, isInStock, withHidden = false } = scope;
  const reader = await catalogue.reader();
  const text = exactKey(query.q);
  const filters = [...filtersOf(reader.index, query), ...(withHidden ? [] : [IS_SHOWN])];
  const passes: Test = (part) => (!query.inStock || isInStock(part)) && meetsAll(filters, documentOf(part));

  const named = await lookUpIn(reader, [{ mpn: text, distributorCode: text }]);
  const exact = [...new Set([...named.withMpn(text), ...named.withCode(text)])].filter(passes);
  const found = new Set([...exact.filter(isInStock), ...exact].map(({ id }) => id));
  for (const tier of tiersOf(reader.index, query.q)) {
    const conditions = [...filters, ...tier];
    if (found.size >= LIMITS.countedRows) break;
    await forEachInSlices(reader.index.searchable(), ({ part, document }) => {
      if (meetsAll(conditions, document) && isInStock(part)) found.add(part.id);
    });
    if (query.inStock || found.size >= LIMITS.countedRows) continue;
    for (const id of await findIds(reader, conditions, LIMITS.countedRows)) found.add(id);
  }

  const ids = [...found].slice(0, LIMITS.countedRows);
  const start = (query.pageNo - 1) * query.pageSize;
  const page = await readPartsIn(reader, ids.slice(start, start + query.pageSize));
  const needsSuggestions = exact.length === 0 && query.pageNo === 1 && ids.length < query.pageSize;
  const near = needsSuggestions ? await nearMisses(reader, text, filters, ids.length + SUGGESTIONS) : [];
  return {
    content: [...page.values()],
    totalElements: ids.length,
    suggestions: near.filter((part) => !found.has(part.id) && passes(part)).slice(0, SUGGESTIONS),
  };
}

/** Parts whose MPN is like the text, and then up to `limit` that contain it but for punctuation. */
async function nearMisses(
  reader: CatalogueReader,
  text: string,
  filters: Condition[],
  limit: number,
): Promise<CataloguePart[]> {
  const key = looseKey(text);
  const similar = similarParts(await lookUpIn(reader, [{ mpn: text }], { similar: true }), text);
  if (key.length < SHORTEST_FRAGMENT) return similar;
  // Given a small limit, PostgreSQL scans the whole table in the hope of reaching it early.
  const ids = (await findIds(reader, [...filters, looseMpnContains(key)], LIMITS.countedRows)).slice(
    0,
    limit,
  );
  const containing = await readPartsIn(
    reader,
    ids.filter((id) => !similar.some((part) => part.id === id)),
  );
  return [...similar, ...containing.values()];
}
