import { orderTypeSchema, timeInForceSchema, waitsForFall } from '@partbook/contracts';
import { Slider } from 'antd';
import type { ReactNode } from 'react';
import { TabBar } from '@/shared/components/tab-bar';
import { plain, share } from '@/shared/format/exact';
import { formatAmount, formatRate } from '@/shared/format/number';
import { useDraft, useMarket } from '../state/market-scope';
import { parseDraftField, sizeField, type Draft } from '../state/order-draft';
import { useText } from '../texts';
import { useAmountUnit } from './amount-unit';
import type { DraftError } from './check-draft';
import { DecimalField } from './decimal-field';
import styles from './order-form.module.css';
import { costOf, sizeForPercent } from './order-size';

const MARKS = { 0: ' ', 25: ' ', 50: ' ', 75: ' ', 100: ' ' };

interface OrderFieldsProps {
  available: bigint | null;
  faultyField: DraftError['field'] | undefined;
  faultId: string;
  edit: (change: Partial<Draft>) => void;
}

export function OrderFields({ available, faultyField, faultId, edit }: OrderFieldsProps): ReactNode {
  const t = useText();
  const market = useMarket();
  const amountUnit = useAmountUnit();
  const draft = useDraft();
  const isLimit = draft.type === 'LIMIT_PRICE';

  function field(name: DraftError['field'], onBlur?: () => void): ReactNode {
    return (
      <DecimalField
        label={t(name)}
        unit={name === 'amount' ? amountUnit : market.quote}
        value={draft[name]}
        faultId={faultyField === name ? faultId : undefined}
        onChange={(value) => edit({ [name]: value })}
        onBlur={onBlur}
      />
    );
  }

  function slideTo(percent: number): void {
    const size = sizeForPercent(draft, market, available ?? 0n, percent);
    edit({ [sizeField(draft)]: size ? plain(size) : '', percent });
  }

  const usedShare = share(costOf(draft, market) ?? 0n, available ?? 0n);
  const percent = draft.percent ?? Math.min(100, Math.round(usedShare * 100));

  return (
    <>
      {draft.isStop && field('stopPrice')}
      {isLimit ? (
        field('price')
      ) : (
        <div className={styles.fixedField}>
          <span>{t('price')}</span>
          <span>{t('bestPrice')}</span>
        </div>
      )}
      {field(sizeField(draft))}
      <div className={styles.slider}>
        <Slider
          marks={MARKS}
          value={percent}
          disabled={!available}
          tooltip={{ open: false }}
          ariaLabelForHandle={t('shareOfBalance')}
          onChange={slideTo}
        />
        <span className="figure muted">{percent}%</span>
      </div>
      {/* Once left, a typed total gives way to what the rounded amount really comes to. */}
      {isLimit &&
        !draft.isStop &&
        field('total', () => draft.amount !== '' && edit({ amount: draft.amount }))}
      {draft.isStop && (
        <TabBar
          look="pill"
          className={styles.timeInForce}
          label={t('onceTriggered')}
          tabs={orderTypeSchema.options.map((key) => ({ key, label: t(`${key}Stop`) }))}
          active={draft.type}
          onChange={(type) => edit({ type })}
        />
      )}
      {draft.isStop && <StopNote />}
      {draft.isStop && isLimit && <StopLimitWarning />}
      {isLimit && !draft.isStop && (
        <TabBar
          look="pill"
          className={styles.timeInForce}
          label={t('timeInForce')}
          tabs={timeInForceSchema.options.map((key) => ({ key, label: t(key), title: t(`${key}Hint`) }))}
          active={draft.timeInForce}
          onChange={(timeInForce) => edit({ timeInForce })}
        />
      )}
      {!isLimit && market.marketBand !== null && (
        <div className="muted">{t('bandNote', { band: formatRate(market.marketBand) })}</div>
      )}
    </>
  );
}

/** The price field starts at the last price, where a stop-loss would rest behind the market and protect nothing. */
function StopLimitWarning(): ReactNode {
  const t = useText();
  const { direction, stopKind, stopPrice, price } = useDraft();
  const stop = parseDraftField(stopPrice);
  const limit = parseDraftField(price);
  if (!stop || !limit || stopKind !== 'STOP_LOSS') return null;
  const isLeftBehind = direction === 'SELL' ? limit > stop : limit < stop;
  if (!isLeftBehind) return null;
  return (
    <div className={styles.warning}>{t(direction === 'SELL' ? 'limitAboveStop' : 'limitBelowStop')}</div>
  );
}

/** Says which way the price must move, since the form works that out from the stop price. */
function StopNote(): ReactNode {
  const t = useText();
  const { direction, stopKind, stopPrice } = useDraft();
  const stop = parseDraftField(stopPrice);
  if (!stop) return <div className="muted">{t('stopHint')}</div>;
  const values = { kind: t(stopKind), price: formatAmount(stop) };
  return (
    <div className="muted">{t(waitsForFall(direction, stopKind) ? 'stopOnFall' : 'stopOnRise', values)}</div>
  );
}
