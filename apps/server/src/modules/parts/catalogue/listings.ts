import {
  canonicalDecimal,
  DAY_MS,
  LIMITS,
  PART_PRICE_SCALE,
  type Grade,
  type PartSettings,
} from '@partbook/contracts';
import { AppError } from '../../../platform/app-error';
import type { Services } from '../../services';
import { countAttempt, refundAttempt, type Counter, type RateLimit } from '../../shared/throttle';
import type { CataloguePart, PartListing } from './part-index';
import { PART_SETTINGS } from './settings';
import { reserveUnits } from './units';

export type TradingFees = Pick<PartSettings, 'makerFee' | 'takerFee'>;

export const NO_FEES: TradingFees = { makerFee: '0', takerFee: '0' };

/** They count only if the market is new. */
export interface ListingOptions {
  /** By default a whole pack for grade A, and one piece for grade B. */
  amountStep?: string;
  /** By default the operator's. */
  fees?: TradingFees;
}

const NEW_MARKETS: RateLimit = { name: 'new-market', attempts: LIMITS.newMarketsADay, windowMs: DAY_MS };

/** Gives a grade of a part its unit, asset and market. Each step is safe to repeat, also at the same time. */
export async function ensureListing(
  services: Services,
  part: CataloguePart,
  grade: Grade,
  options: ListingOptions = {},
): Promise<PartListing> {
  const { catalogue, views, commands, settings } = services;
  const known = catalogue.knownListingOf(part.id, grade);
  if (known && views.findMarket(known.symbol)) return known;
  const currency = views.findAsset(views.currency);
  if (!currency) throw new AppError('NOT_FOUND', { message: { key: 'partCurrencyMissing' } });

  const listing = known ?? (await reserveUnit(services, part, grade));
  const defaults = await settings.read(PART_SETTINGS);
  const { makerFee, takerFee } = options.fees ?? defaults;
  await commands.send('saveAsset', { unit: listing.unit, name: part.mpn, kind: 'PART', scale: 0 });
  try {
    await commands.send('createMarket', {
      base: listing.unit,
      quote: views.currency,
      priceScale: Math.min(PART_PRICE_SCALE, currency.scale),
      amountScale: 0,
      amountStep: options.amountStep ?? String(grade === 'A' ? (part.packSize ?? 1) : 1),
      makerFee,
      takerFee,
      minTurnover: canonicalDecimal(defaults.minTurnover) === '0' ? null : defaults.minTurnover,
      enableMarketBuy: false,
      enableMarketSell: false,
    });
  } catch (error) {
    const isMadeAlready = error instanceof AppError && error.text.values?.symbol === listing.symbol;
    if (!isMadeAlready) throw error;
  }
  return listing;
}

/** For a member. A market is never removed, so each new one counts against a daily quota. */
export async function openListing(
  services: Services,
  memberId: number,
  part: CataloguePart,
  grade: Grade,
): Promise<PartListing> {
  const isListed = (): boolean => services.catalogue.knownListingOf(part.id, grade) !== undefined;
  if (!services.config.limits || isListed()) return ensureListing(services, part, grade);
  const counter: Counter = [NEW_MARKETS, memberId];
  const { count } = await countAttempt(services, counter);
  try {
    if (count <= NEW_MARKETS.attempts) return await ensureListing(services, part, grade);
    throw new AppError('RATE_LIMITED', {
      message: { key: 'tooManyNewMarkets', values: { limit: NEW_MARKETS.attempts } },
    });
  } catch (error) {
    if (!isListed()) await refundAttempt(services, counter);
    throw error;
  }
}

async function reserveUnit({ catalogue }: Services, part: CataloguePart, grade: Grade): Promise<PartListing> {
  await reserveUnits(catalogue, [{ part, grade }]);
  const listing = catalogue.knownListingOf(part.id, grade);
  if (!listing) throw new Error(`Part ${part.id} is not from this catalogue`);
  return listing;
}
