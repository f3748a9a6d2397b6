import { RATE_SCALE } from '@partbook/contracts';
import { PADDED_ZERO, paddedUnits } from '../decimals';

interface Rates {
  maker: string;
  taker: string;
}

export const NO_RATES: Rates = { maker: PADDED_ZERO, taker: PADDED_ZERO };

/** Binance can also charge by side. */
export const NO_SIDE_RATES = { buyer: PADDED_ZERO, seller: PADDED_ZERO };

export const NO_DISCOUNT = {
  enabledForAccount: false,
  enabledForSymbol: false,
  discountAsset: '',
  discount: PADDED_ZERO,
};

export function ratesOf({ makerFee, takerFee }: { makerFee: bigint; takerFee: bigint }): Rates {
  return { maker: paddedUnits(makerFee, RATE_SCALE), taker: paddedUnits(takerFee, RATE_SCALE) };
}
