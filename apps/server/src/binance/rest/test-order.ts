import type { NewOrder, Units } from '@partbook/contracts';
import { asPrice, readUnits, turnoverOf } from '../../core/money';
import type { Refusal } from '../../core/outcome';
import { checkAmount, checkPrice, checkTurnover } from '../../core/trading/order-limits';
import type { Services } from '../../modules/services';
import type { MarketView } from '../../views/market-view';
import { refusalError } from '../../writer/command-sender';
import type { Parameters } from '../parameters';
import { NO_DISCOUNT, NO_RATES, ratesOf } from './commission';
import { readNewOrder, type OrderRequest } from './new-order';
import type { Work } from './operation';

/** As on Binance, this checks the parameters and the market's filters, and not the funds. */
export function testOrder(services: Services, parameters: Parameters): Work {
  const request = readNewOrder(services, parameters);
  const showsRates = parameters.flag('computeCommissionRates');
  return () => {
    checkFilters(services, request);
    if (!showsRates) return {};
    return {
      standardCommissionForOrder: ratesOf(request.rules),
      specialCommissionForOrder: NO_RATES,
      taxCommissionForOrder: NO_RATES,
      discount: NO_DISCOUNT,
    };
  };
}

export function checkFilters({ views }: Services, { order }: OrderRequest): void {
  const refusal = brokenFilter(views.market(order.symbol), order);
  if (refusal) throw refusalError(refusal);
}

function unitsOf(field: string, text: string, scale: number, decimals?: number): Units {
  const units = readUnits(field, text, scale, decimals);
  if (!units.ok) throw refusalError(units);
  return units.value;
}

function brokenFilter({ rules, bids, asks }: MarketView, order: NewOrder): Refusal | null {
  const { baseScale, amountScale, quoteScale, priceScale } = rules;
  if (order.amountIn === 'QUOTE') return checkTurnover(rules, unitsOf('amount', order.amount, quoteScale));

  const limit = order.price ? asPrice(unitsOf('price', order.price, quoteScale, priceScale)) : null;
  const amount = unitsOf('amount', order.amount, baseScale, amountScale);
  const stop = order.stopPrice
    ? asPrice(unitsOf('stopPrice', order.stopPrice, quoteScale, priceScale))
    : null;
  const [best] = (order.direction === 'BUY' ? asks : bids).levels(1);
  const price = limit ?? stop ?? best?.[0];
  return (
    checkAmount(rules, amount) ??
    (limit === null ? null : checkPrice(rules, order.direction, limit)) ??
    (stop === null ? null : checkPrice(rules, order.direction, stop)) ??
    (price === undefined ? null : checkTurnover(rules, turnoverOf(price, amount, baseScale)))
  );
}
