import {
  claimPayerSchema,
  claimRefundSchema,
  positivePiecesSchema,
  type Claim,
  type ClaimPayer,
} from '@partbook/contracts';
import { Alert, Button, Form, Input, Modal } from 'antd';
import type { ReactNode } from 'react';
import type * as z from 'zod';
import { formatAveragePrice } from '@/features/parts/claims/format';
import { randomId } from '@/shared/api/request-ids';
import { exact } from '@/shared/format/exact';
import { formatPiecePrice } from '@/shared/format/money';
import { Field, Submit } from '@/shared/forms/schema-form';
import { useCommonText } from '@/shared/i18n/common-texts';
import { siteCurrency } from '@/shared/site/traits';
import { toast } from '@/shared/toast/toast';
import { trpc } from '../api/trpc';
import { ConsoleForm, DecimalField } from '../components/console-form';
import { ConsoleQueryPanel } from '../components/console-query-panel';
import { openDialog } from '../components/dialog-host';
import { Facts } from '../components/facts';
import { parseDecimalInput, parseTextInput } from '../components/form-values';
import { SegmentedChoice } from '../components/segmented-choice';
import styles from './claims.module.css';
import { piecePrices, planRefund, type RefundPlan, type RefundTerms } from './refund-plan';
import { useText } from './texts';

const formSchema = claimRefundSchema.extend({ quantity: positivePiecesSchema });
type Refund = z.input<typeof formSchema>;

function readForm(values: Record<string, unknown>): Refund {
  return {
    payer: values.payer as ClaimPayer,
    quantity: parseDecimalInput(values.quantity) ?? '',
    amount: parseDecimalInput(values.amount) ?? undefined,
    reason: parseTextInput(values.reason) ?? undefined,
  };
}

export function RefundButton({ claim }: { claim: Claim }): ReactNode {
  const t = useText();
  return (
    <Button
      type="primary"
      onClick={() => openDialog((close) => <RefundDialog claim={claim} onClose={close} />)}
    >
      {t('refund')}
    </Button>
  );
}

interface RefundProps {
  claim: Claim;
  onClose: () => void;
}

function RefundDialog({ claim, onClose }: RefundProps): ReactNode {
  const t = useText();
  const terms = trpc.claims.refundTerms.useQuery({ id: claim.id }, { gcTime: 0 });
  const title = `${t('refund')} · ${claim.number}`;
  return (
    <Modal
      open
      centered
      width={560}
      title={title}
      footer={null}
      mask={{ closable: false }}
      onCancel={onClose}
    >
      <ConsoleQueryPanel query={terms}>
        {(loaded) => <RefundForm claim={claim} terms={loaded} onClose={onClose} />}
      </ConsoleQueryPanel>
    </Modal>
  );
}

function RefundForm({ claim, terms, onClose }: RefundProps & { terms: RefundTerms }): ReactNode {
  const t = useText();
  const common = useCommonText();
  const refund = trpc.claims.refund.useMutation();
  const [form] = Form.useForm<Record<string, unknown>>();
  const initialValues = { quantity: claim.quantity, payer: 'CONSIGNOR' };
  const choice = readForm({ ...initialValues, ...Form.useWatch((values) => values, form) });
  const plan = planRefund(terms, claim.quantity, choice);
  const { paid, received } = piecePrices(terms);

  /** It sends the figures on screen, so the writer refuses if they no longer hold. */
  function send(chosen: Refund): Promise<unknown> {
    const { id } = claim;
    const shown = planRefund(terms, claim.quantity, chosen)?.shares;
    const shares = shown ? { consignor: shown.consignor, house: shown.house } : undefined;
    return refund.mutateAsync({ id, ...chosen, shares, requestId: randomId() });
  }

  function finish(): void {
    toast.success(common('success'));
    onClose();
  }

  return (
    <ConsoleForm
      form={form}
      schema={formSchema}
      initialValues={initialValues}
      prepare={readForm}
      onSubmit={send}
      onSaved={finish}
      onHeld={onClose}
    >
      <div className={styles.prices}>
        <Facts
          facts={[
            [t('buyerPrice'), formatAveragePrice(paid)],
            [t('consignorPrice'), formatAveragePrice(received)],
          ]}
        />
      </div>
      <div className={styles.pair}>
        <Field name="quantity" label={t('quantity')}>
          <Input inputMode="numeric" autoComplete="off" />
        </Field>
        <DecimalField
          name="amount"
          label={t('amount')}
          unit={siteCurrency()}
          placeholder={plan?.most}
          extra={plan && t('atMost', { amount: formatPiecePrice(plan.most) })}
        />
      </div>
      <Field name="payer" label={t('payer')}>
        <SegmentedChoice options={claimPayerSchema.options} labelOf={t} />
      </Field>
      <Field name="reason" label={t('note')}>
        <Input autoComplete="off" />
      </Field>
      <Shares shares={plan?.shares} payer={choice.payer} terms={terms} />
      <Submit block>{t('refund')}</Submit>
    </ConsoleForm>
  );
}

interface SharesProps {
  shares: RefundPlan['shares'] | undefined;
  payer: ClaimPayer;
  terms: RefundTerms;
}

function Shares({ shares, payer, terms }: SharesProps): ReactNode {
  const t = useText();
  const { paid, received } = piecePrices(terms);
  const isCapped = payer === 'CONSIGNOR' && shares && shares.house !== '0';
  const isUncovered = shares && exact(shares.consignor) > exact(terms.consignorBalance);
  const figures = [
    [t('buyerGets'), shares?.buyer],
    [t('borneByConsignor'), shares?.consignor],
    [t('borneByHouse'), shares?.house],
  ];
  return (
    <section className={styles.shares} aria-label={t('shares')}>
      <dl>
        {figures.map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{formatPiecePrice(figure)}</dd>
          </div>
        ))}
      </dl>
      {isCapped && <p>{t('houseBearsRest')}</p>}
      {isUncovered && <p>{t('becomesDebt', { balance: formatPiecePrice(terms.consignorBalance) })}</p>}
      {exact(paid) > 2n * exact(received) && <Alert type="warning" showIcon title={t('resold')} />}
    </section>
  );
}
