import { formatUnits, PART_PRICE_SCALE, partSettingsSchema } from '@partbook/contracts';
import type { LotRecord } from '../../../core/inventory/records';
import { findPart } from '../../../modules/parts/catalogue/edit-parts';
import { importParts } from '../../../modules/parts/catalogue/import/import-parts';
import { ensureListing } from '../../../modules/parts/catalogue/listings';
import { lookUp } from '../../../modules/parts/catalogue/look-up';
import { PART_SETTINGS } from '../../../modules/parts/catalogue/settings';
import { reserveUnits } from '../../../modules/parts/catalogue/units';
import { createInspectedLot } from '../../../modules/parts/warehouse/lots';
import { WAREHOUSE_SETTINGS } from '../../../modules/parts/warehouse/settings';
import type { Services } from '../../../modules/services';
import { dateCodesOf, DEMO_PARTS, plansFor, priceAt, type BookPlan, type DemoBook } from './books';

/** The demo members who keep the part books. */
export interface PartBotIds {
  supplier: number;
  factory: number;
}

const PROVIDERS = ['Demo Supply', 'Demo Surplus'];

/** A lot holds this many of its book's usual amounts. */
const LOT_MULTIPLE = 400n;

export async function listDemoParts(services: Services, { supplier }: PartBotIds): Promise<DemoBook[]> {
  const { settings, catalogue, views } = services;
  await settings.write(PART_SETTINGS, partSettingsSchema.parse({ makerFee: '0.001', takerFee: '0.002' }));
  const terms = { deliveryFee: '12', storageFeePerDay: '0.00001', freeDays: 180 };
  await settings.write(WAREHOUSE_SETTINGS, { ...(await settings.read(WAREHOUSE_SETTINGS)), ...terms });
  await importParts(
    services,
    DEMO_PARTS.map((part) => ({ ...part, manufacturerZh: '' })),
  );

  const parts = await lookUp(catalogue, DEMO_PARTS);
  const listings = DEMO_PARTS.flatMap((part) => plansFor(part, views.currency)).flatMap((plan) => {
    const part = findPart(parts, plan.part.manufacturer, plan.part.mpn);
    return part ? [{ part, grade: plan.grade, plan }] : [];
  });
  await reserveUnits(catalogue, listings);
  await Promise.all(
    listings.map(async ({ part, plan }) => {
      const { symbol } = await ensureListing(services, part, plan.grade, { amountStep: String(plan.step) });
      const limits = { minSellPrice: priceAt(plan, 200n), maxSellPrice: priceAt(plan, 5000n) };
      await services.commands.send('updateMarket', { symbol, ...limits });
    }),
  );
  const books = await demoBooks(services);
  const lots = books
    .filter(isSupplied)
    .flatMap((book) =>
      [...new Set(dateCodesOf(book))].map((dateCode) => addDemoLot(services, supplier, book, dateCode)),
    );
  await Promise.all(lots);
  return books;
}

function isSupplied({ ladders }: BookPlan): boolean {
  return ladders.SELL.length > 0;
}

export async function demoBooks({ catalogue, views }: Services): Promise<DemoBook[]> {
  const parts = await lookUp(catalogue, DEMO_PARTS);
  return DEMO_PARTS.flatMap((part) => plansFor(part, views.currency)).flatMap((plan) => {
    const listings = findPart(parts, plan.part.manufacturer, plan.part.mpn)?.listings;
    const listing = listings?.find(({ grade }) => grade === plan.grade);
    return listing ? [{ ...plan, unit: listing.unit, symbol: listing.symbol }] : [];
  });
}

export function addDemoLot(
  services: Services,
  memberId: number,
  book: DemoBook,
  dateCode: string,
): Promise<LotRecord> {
  const variety = Number(dateCode);
  return createInspectedLot(services, {
    memberId,
    unit: book.unit,
    quantity: String(book.usualAmount * LOT_MULTIPLE),
    dateCode,
    provider: PROVIDERS[variety % PROVIDERS.length],
    packaging: book.grade === 'A' ? '原厂包装 / Factory pack' : '防静电袋 / ESD bag',
    bin: `DEMO-${(variety % 40) + 1}`,
    // A ten-thousandth of the price, in the currency's own decimals.
    storageFeePerDay: formatUnits(book.price / 100n, PART_PRICE_SCALE + 2),
  });
}
