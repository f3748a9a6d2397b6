import { averagePrice, type Market, type Order } from '@partbook/contracts';
import { formatAmount } from '@/shared/format/number';
import { splitSymbol } from '@/shared/format/text';
import { formatMarketPrice, hasShopPrices } from '@/shared/format/money';
import { usePartWords } from '@/shared/i18n/part-words';
import { useText } from '../texts';

const ENDING_TEXTS = {
  PRICE_BAND: 'stoppedAtBand',
  SELF_TRADE: 'stoppedAtOwnOrder',
  FILL_LIMIT: 'stoppedAtFillLimit',
  UNFILLED: 'restCancelled',
  REQUESTED: 'restCancelled',
  SUSPENDED: 'restCancelled',
  DEPOSIT_REVERSED: 'restCancelled',
  QUARANTINED: 'restCancelled',
  CORRECTED: 'restCancelled',
  REPLACED: 'restCancelled',
} as const;

/** Says what an order did when it was placed. */
export function useOrderResultText(market: Market | undefined): (order: Order) => string {
  const t = useText();
  const words = usePartWords();
  const isShop = hasShopPrices(market);
  return (order) => {
    const { base, quote } = splitSymbol(order.symbol);
    const price = averagePrice(order, market?.priceScale);
    const traded =
      price !== null &&
      t(`${order.direction}Traded`, {
        amount: isShop
          ? words.pieces(order.tradedAmount)
          : `${formatAmount(order.tradedAmount, market?.amountScale)} ${base}`,
        price: formatMarketPrice(price, market) + (isShop ? '' : ` ${quote}`),
      });
    if (order.cancelReason) return `${traded || t('nothingTraded')} ${t(ENDING_TEXTS[order.cancelReason])}`;
    if (!traded) return t(order.stopPrice === null ? 'orderPlaced' : 'stopPlaced');
    return order.status === 'TRADING' ? `${traded} ${t('restIsOpen')}` : traded;
  };
}
