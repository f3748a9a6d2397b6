import type { ReactNode } from 'react';
import { exact, stepOf } from '@/shared/format/exact';
import { formatAmount, formatRate } from '@/shared/format/number';
import { formatPiecePrice, hasShopPrices } from '@/shared/format/money';
import { useDraft, useMarket } from '../state/market-scope';
import { useText } from '../texts';
import { useAmountUnit } from './amount-unit';
import { priceLimits } from './check-draft';
import styles from './order-form.module.css';

export function Fact({ name, value, unit }: { name: string; value: string; unit?: string }): ReactNode {
  return (
    <dl className={styles.fact}>
      <dt>{name}</dt>
      <dd>
        {value} {unit && <span className={styles.unit}>{unit}</span>}
      </dd>
    </dl>
  );
}

/** The market's fee rates and whichever limits it has. */
export function MarketFacts(): ReactNode {
  const t = useText();
  const market = useMarket();
  const amountUnit = useAmountUnit();
  const { min, max } = priceLimits(useDraft(), market);
  const isShop = hasShopPrices(market);
  const prices = rangeText(min, max, isShop ? formatPiecePrice : formatAmount);
  const amounts = rangeText(market.minAmount, market.maxAmount, formatAmount);
  const hasCoarseStep = exact(market.amountStep) !== stepOf(market.amountScale);
  return (
    <div className={styles.facts}>
      <Fact name={t('feeRates')} value={`${formatRate(market.makerFee)} / ${formatRate(market.takerFee)}`} />
      {prices && <Fact name={t('priceLimits')} value={prices} unit={isShop ? undefined : market.quote} />}
      {amounts && <Fact name={t('amountLimits')} value={amounts} unit={amountUnit} />}
      {hasCoarseStep && (
        <Fact name={t('amountStep')} value={formatAmount(market.amountStep)} unit={amountUnit} />
      )}
      {market.minTurnover && (
        <Fact name={t('minTurnover')} value={formatAmount(market.minTurnover)} unit={market.quote} />
      )}
    </div>
  );
}

function rangeText(
  min: string | null,
  max: string | null,
  format: (figure: string) => string,
): string | null {
  if (min === null) return max === null ? null : `≤ ${format(max)}`;
  return max === null ? `≥ ${format(min)}` : `${format(min)} – ${format(max)}`;
}
