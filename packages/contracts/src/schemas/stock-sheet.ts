import * as z from 'zod';
import { holdingSchema } from './lot';
import { listingNameSchema } from './part';
import { figureSchema, idSchema } from './primitives';
import {
  columnChoiceSchema,
  fromJsonText,
  tableLayoutSchema,
  tableOptionsSchema,
  warningSchema,
} from './table-file';
import { wantedTotalSchema } from './want';

/** One lot that a member holds, with their offer and its market. */
export const stockRowSchema = z.object({
  ...holdingSchema.pick({ lotId: true, dateCode: true, status: true, quantity: true, offered: true }).shape,
  ...listingNameSchema.shape,
  /** What an offer without a quantity would hold: the free and the offered pieces, in whole steps. */
  offerable: figureSchema,
  /** The lowest of the member's asks on this lot. */
  price: figureSchema.nullable(),
  /** The highest, if they differ. */
  highestPrice: figureSchema.nullable(),
  priceScale: z.int(),
  /** Of other members. */
  bestAsk: figureSchema.nullable(),
  bestBid: figureSchema.nullable(),
  lastPrice: figureSchema.nullable(),
  /** Other members' wants that the lot fits. */
  demand: wantedTotalSchema,
  /** All that the member has been billed for storing it, paid or not. */
  storageCost: figureSchema,
});
export type StockRow = z.infer<typeof stockRowSchema>;

export const priceFieldSchema = z.enum(['lotId', 'mpn', 'manufacturer', 'dateCode', 'price', 'toOffer']);
export type PriceField = z.infer<typeof priceFieldSchema>;

export const priceSheetOptionsSchema = tableOptionsSchema.extend({
  /** An object or its JSON text. Fields that it leaves out are guessed. */
  mapping: z.preprocess(fromJsonText, z.partialRecord(priceFieldSchema, columnChoiceSchema)).optional(),
});
export type PriceSheetOptions = z.output<typeof priceSheetOptionsSchema>;

export const priceSheetSchema = tableLayoutSchema.extend({
  mapping: z.record(priceFieldSchema, columnChoiceSchema),
  warnings: z.array(warningSchema),
  /** One for each of the member's lots that the file names, as `offer/set` takes them. */
  offers: z.array(
    z.object({ lotId: idSchema, price: figureSchema.nullable(), quantity: figureSchema.nullable() }),
  ),
  /** The rows that were left out, each with the reason. */
  skipped: z.array(z.object({ row: z.int(), mpn: z.string(), reason: warningSchema })),
});
export type PriceSheet = z.output<typeof priceSheetSchema>;

/** Its seller holds some pieces back, which a new price should not put on sale. */
export function isPartlyOffered({ offered, offerable }: Pick<StockRow, 'offered' | 'offerable'>): boolean {
  return offered !== '0' && BigInt(offered) < BigInt(offerable);
}
