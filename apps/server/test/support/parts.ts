import type { InputOf } from '@partbook/contracts';
import type { Controls } from '../../src/testkit/controls';
import type { TestMember } from '../../src/testkit/member';
import { freshName } from './trading';

export function memberWith(exchange: Controls, yuan: string) {
  return exchange.addMember({ username: freshName('buyer'), balances: { CNY: yuan } });
}

type Offer = Partial<InputOf<'sandboxLot'>> & { mpn: string; seller?: TestMember };

/** Puts one lot in the warehouse, and offers it at these prices. */
export async function offerPart(
  exchange: Controls,
  offer: Offer,
  ...asks: [price: string, pieces: number][]
) {
  const { seller = await memberWith(exchange, '1000'), ...lot } = offer;
  const quantity = Math.max(
    1,
    asks.reduce((sum, [, pieces]) => sum + pieces, 0),
  );
  const defaults = { manufacturer: 'Acme', grade: 'B', dateCode: '2412', quantity } as const;
  const { symbol, unit } = await exchange.api.sandboxLot({ ...defaults, ...lot, memberId: seller.id });
  const orders = [];
  for (const [price, pieces] of asks) {
    orders.push(
      await seller.api.addOrder({
        symbol,
        direction: 'SELL',
        type: 'LIMIT_PRICE',
        price,
        amount: String(pieces),
      }),
    );
  }
  return { symbol, unit, seller, orders };
}

export function csvFile(contents: string | Uint8Array<ArrayBuffer>) {
  return new File([contents], 'bom.csv');
}

/** For the console's `importFile` and `previewImport`. */
export function importForm(contents: string) {
  const form = new FormData();
  form.set('file', csvFile(contents));
  return form;
}
