import { fundPasswordSchema, LIMITS } from '@partbook/contracts';
import { Checkbox, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import * as z from 'zod';
import { ChangeDialog } from '@/features/accounts/security/change-form';
import { ResetFundPasswordForm } from '@/features/accounts/security/password-forms';
import { Section } from '@/shared/components/titled-page';
import { exact, roundDown, stepOf } from '@/shared/format/exact';
import { classNames } from '@/shared/format/text';
import { formatMoney, formatMoneyAtMost } from '@/shared/format/money';
import { Field, SchemaForm, Submit } from '@/shared/forms/schema-form';
import { useMember } from '@/shared/session/session';
import type { Draft } from '../../drafts/draft';
import { editCheckout } from '../../drafts/edit-draft';
import common from '../bom.module.css';
import { useQuoteWords } from '../quote-words';
import { useText as useQuoteText } from '../texts';
import type { Basket } from '../use-quote';
import styles from './checkout.module.css';
import { useText } from './texts';

const FEN = stepOf(2);
const shippingSchema = z.object({ fundPassword: fundPasswordSchema });
const keepingSchema = z.object({ fundPassword: z.string().optional() });

interface SummaryProps {
  draft: Draft;
  basket: Basket;
  /** Null if the pieces stay in the warehouse. */
  deliveryFee: bigint | null;
  available: string | undefined;
  /** What the buyer has to do before they can buy. */
  nextStep: string | null;
  isBlocked: boolean;
  onConfirm: (choices: { allOrNothing: boolean; fundPassword: string }) => Promise<void>;
  children: ReactNode;
}

export function Summary(props: SummaryProps): ReactNode {
  const { draft, basket, deliveryFee, nextStep, isBlocked, onConfirm, children } = props;
  const t = useText();
  const member = useMember();
  const [isResetting, setIsResetting] = useState(false);
  const fitsOneCommand = basket.priced.length <= LIMITS.purchaseLines;
  const allOrNothing = fitsOneCommand && draft.checkout?.allOrNothing === true;
  const asksPassword = deliveryFee !== null && member?.hasFundPassword === true;
  const canBuy = nextStep === null && !isBlocked;
  const forgot = (
    <button
      type="button"
      className={classNames(common.link, styles.forgot)}
      onClick={() => setIsResetting(true)}
    >
      {t('forgotFundPassword')}
    </button>
  );

  return (
    <Section title={t('summary')} className={styles.summary}>
      <Sums {...props} />
      <SchemaForm
        name="checkout"
        className={styles.confirm}
        schema={asksPassword ? shippingSchema : keepingSchema}
        errorFields={{ BAD_FUND_PASSWORD: 'fundPassword' }}
        onSubmit={async ({ fundPassword = '' }) => canBuy && onConfirm({ allOrNothing, fundPassword })}
      >
        <Checkbox
          checked={allOrNothing}
          disabled={!fitsOneCommand}
          onChange={({ target }) => editCheckout(draft.id, { allOrNothing: target.checked })}
        >
          {t('allOrNothing')}
          <small>
            {fitsOneCommand
              ? t(allOrNothing ? 'allOrNothingOn' : 'allOrNothingOff')
              : t('tooLongForAll', { limit: LIMITS.purchaseLines })}
          </small>
        </Checkbox>
        {asksPassword && (
          <Field name="fundPassword" label={t('fundPassword')} extra={forgot}>
            <Input.Password autoComplete="new-password" />
          </Field>
        )}
        {children}
        <Submit block size="large" disabled={!canBuy}>
          {t('buyNow', { amount: formatMoneyAtMost(basket.maxCost + (deliveryFee ?? 0n)) })}
        </Submit>
        {nextStep && <p className={common.attention}>{nextStep}</p>}
      </SchemaForm>
      {isResetting && member && (
        <ChangeDialog
          dialog={{ title: t('resetFundPassword'), content: <ResetFundPasswordForm member={member} /> }}
          onClose={() => setIsResetting(false)}
        />
      )}
    </Section>
  );
}

function Sum({ label, value, className }: { label: string; value: string; className?: string }): ReactNode {
  return (
    <div className={className}>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}

function Sums({ basket, deliveryFee, available }: SummaryProps): ReactNode {
  const t = useText();
  const quoteText = useQuoteText();
  const words = useQuoteWords();
  const toPay = basket.total + (deliveryFee ?? 0n);
  const most = basket.maxCost + (deliveryFee ?? 0n);
  return (
    <>
      <dl className={styles.sums}>
        <Sum label={t('goodsOf', { count: basket.priced.length })} value={formatMoney(basket.goods)} />
        <Sum label={quoteText('tradingFees')} value={formatMoney(basket.fees)} />
        <Sum label={words.vat(basket)} value={formatMoney(basket.vat)} className={styles.aside} />
        <Sum
          label={t('delivery')}
          value={deliveryFee === null ? t('noDelivery') : formatMoney(deliveryFee)}
        />
        <Sum label={t('toPay')} value={formatMoney(toPay)} className={styles.mainSum} />
        {available !== undefined && (
          <Sum
            label={t('available')}
            value={formatMoney(roundDown(exact(available), FEN))}
            className={styles.aside}
          />
        )}
      </dl>
      {most - toPay >= FEN && (
        <p className={styles.note}>{t('mostCost', { amount: formatMoneyAtMost(most) })}</p>
      )}
    </>
  );
}
