import { directionSchema, orderTypeSchema, type Member, type Message } from '@partbook/contracts';
import { useEffect, useEffectEvent, useId, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useIsBusy, useIsUnsettled } from '@/shared/api/change-hooks';
import { useApiQuery } from '@/shared/api/hooks';
import { usePartName } from '@/shared/api/part-names';
import { ignoreSecondClick } from '@/shared/browser/double-click';
import { TabBar } from '@/shared/components/tab-bar';
import { exact } from '@/shared/format/exact';
import { formatAmount } from '@/shared/format/number';
import { ignoreEnterWhileComposing } from '@/shared/forms/ime';
import { useMessage } from '@/shared/i18n/use-message';
import { useLoginPath } from '@/shared/routing/paths';
import { useMember } from '@/shared/session/session';
import { useDraft, useEditDraft, useMarket, useMarketData, useReadDraft } from '../state/market-scope';
import type { Draft } from '../state/order-draft';
import { forgetDraft } from '../state/stored-draft';
import { useText } from '../texts';
import { useAmountUnit } from './amount-unit';
import { checkDraft, marketClosedReason, orderOf, type DraftError } from './check-draft';
import { LotField, useFreeLots } from './lot-field';
import { Fact, MarketFacts } from './order-facts';
import { OrderFields } from './order-fields';
import styles from './order-form.module.css';
import { feeAtMost, turnoverOf } from './order-size';
import { SideButton } from './side-button';
import { usePlaceOrder } from './use-place-order';

const FORM_TYPES = [...orderTypeSchema.options, 'stop'] as const;

export function OrderForm({ onPlaced }: { onPlaced?: () => void }): ReactNode {
  const t = useText();
  const say = useMessage();
  const member = useMember();
  const market = useMarket();
  const lastPrice = useMarketData(({ ticker }) => ticker?.close ?? null);
  const amountUnit = useAmountUnit();
  const part = usePartName(market.base);
  const draft = useDraft();
  const editDraft = useEditDraft();
  const loginPath = useLoginPath();
  const faultId = useId();
  const readDraft = useReadDraft();
  const { place, notice, clearNotice } = usePlaceOrder(market);
  const isUnsettled = useIsUnsettled('addOrder', orderOf(draft, market));
  const isBusy = useIsBusy(isUnsettled);
  // An empty field is no fault until the member tries to send it.
  const [hasTried, setHasTried] = useState(false);

  const paidUnit = draft.direction === 'BUY' ? market.quote : market.base;
  const wallet = useApiQuery('wallet', { coin: paidUnit }).data;
  const lots = useFreeLots();
  const inWallet = wallet ? exact(wallet.available) : null;
  const inLot = lots?.find(({ lotId }) => lotId === draft.lotId)?.free ?? 0n;
  const available = lots && draft.lotId !== null ? inLot : inWallet;
  const turnover = turnoverOf(draft);

  const block = marketClosedReason(draft, market) ?? memberBlock(member);
  // An order that is already placed has frozen its own funds, and would now seem too large.
  const fault = isUnsettled ? null : checkDraft(draft, market, available, lastPrice);
  const shownFault = fault && (hasTried || isFilledIn(draft, fault)) ? fault : null;
  const repeatNotice = isUnsettled && hasTried ? t('alreadySent') : null;
  const problem = (block && say(block)) ?? repeatNotice ?? notice ?? (shownFault && faultText(shownFault));

  // A refusal such as "halted" is out of date once the market or the member has changed.
  const forgetRefusal = useEffectEvent(clearNotice);
  useEffect(() => forgetRefusal(), [block?.key]);

  function faultText({ field, message }: DraftError): string {
    if (draft[field].trim() === '')
      return field === 'price' ? say({ key: 'priceRequired' }) : t(`${field}Required`);
    return message.key === 'decimal' ? t('notANumber') : say(message);
  }

  function edit(change: Partial<Draft>): void {
    clearNotice();
    setHasTried(false);
    editDraft(change);
  }

  async function submit(): Promise<void> {
    setHasTried(true);
    clearNotice();
    if (!member || block || fault || isUnsettled) return;
    forgetDraft();
    setHasTried(false);
    // Whatever the member has typed since is the next order, and stays.
    const isInForm = (): boolean => readDraft() === draft;
    const order = await place(orderOf(draft, market), isInForm);
    setHasTried(false);
    if (!order || !isInForm()) return;
    if (order.status !== 'CANCELED' || exact(order.tradedAmount) > 0n) editDraft({ amount: '', total: '' });
    if (order.status !== 'CANCELED') onPlaced?.();
  }

  return (
    <form
      className={styles.form}
      data-direction={draft.direction}
      noValidate
      onKeyDown={ignoreEnterWhileComposing}
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <TabBar
        look="pill"
        className={styles.sides}
        label={t('side')}
        tabs={directionSchema.options.map((key) => ({ key, label: t(key) }))}
        active={draft.direction}
        onChange={(direction) => edit({ direction })}
      />
      <div className={styles.typeAndLot}>
        <TabBar
          className={styles.types}
          label={t('type')}
          tabs={FORM_TYPES.map((key) => ({ key, label: t(key) }))}
          active={draft.isStop ? 'stop' : draft.type}
          onChange={(type) => edit(type === 'stop' ? { isStop: true } : { isStop: false, type })}
        />
        {lots && <LotField lots={lots} onChange={(lotId) => edit({ lotId })} />}
      </div>
      <OrderFields available={available} faultyField={shownFault?.field} faultId={faultId} edit={edit} />
      <div>
        <Fact
          name={t('available')}
          value={formatAmount(available)}
          unit={draft.direction === 'BUY' ? market.quote : amountUnit}
        />
        {draft.isStop && draft.type === 'LIMIT_PRICE' && (
          <Fact name={t('total')} value={formatAmount(turnover)} unit={market.quote} />
        )}
        <Fact
          name={t('feeAtMost')}
          value={formatAmount(turnover === null ? null : feeAtMost(turnover, market))}
          unit={market.quote}
        />
      </div>
      <div className={styles.submission}>
        {member ? (
          <SideButton
            type="submit"
            direction={draft.direction}
            disabled={block !== null}
            aria-busy={isBusy}
            onClick={ignoreSecondClick}
          >
            {t(draft.direction)} {part?.mpn ?? market.base}
          </SideButton>
        ) : (
          <Link to={loginPath} className={styles.action}>
            {t('logInToTrade')}
          </Link>
        )}
        {problem && (
          <p id={faultId} role="alert" className={styles.problem}>
            {problem} {block?.key === 'KYC_REQUIRED' && <Link to="/uc/safe">{t('goVerify')}</Link>}
          </p>
        )}
      </div>
      <MarketFacts />
    </form>
  );
}

function memberBlock(member: Member | null): Message | null {
  if (member?.suspended) return { key: 'SUSPENDED' };
  return member && !member.verified ? { key: 'KYC_REQUIRED' } : null;
}

/** Whether the faulty field holds more than the start of a number, such as "0.0". */
function isFilledIn(draft: Draft, fault: DraftError): boolean {
  return !/^[0.\s]*$/.test(draft[fault.field]);
}
