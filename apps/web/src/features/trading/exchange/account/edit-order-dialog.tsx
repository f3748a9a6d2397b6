import type { Order } from '@partbook/contracts';
import { Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { useSendChange } from '@/shared/api/change-hooks';
import { useApiQuery } from '@/shared/api/hooks';
import { useNames } from '@/shared/components/part-title';
import { refreshAccount } from '@/shared/feed/account-queries';
import { exact } from '@/shared/format/exact';
import { formatAmount } from '@/shared/format/number';
import { splitSymbol } from '@/shared/format/text';
import { FormDialog } from '@/shared/forms/form-dialog';
import { Field, SchemaForm, Submit } from '@/shared/forms/schema-form';
import { toast } from '@/shared/toast/toast';
import { useOrderResultText } from '../form/order-texts';
import { isUntriggered } from '../state/own-orders';
import { useText } from '../texts';
import { orderEditSchema, planEdit, readEdit, type EditPlan, type OrderEdit } from './order-edit';
import type { OrderRow } from './order-figures';

interface EditOrderDialogProps {
  /** The order as it was when the dialog opened. */
  opened: OrderRow;
  onClose: () => void;
}

export function EditOrderDialog({ opened, onClose }: EditOrderDialogProps): ReactNode {
  const t = useText();
  const send = useSendChange();
  const { orderId, symbol, direction, market } = opened;
  const nameOf = useNames([symbol]);
  const resultText = useOrderResultText(market);
  const latest = useApiQuery('orderDetail', { id: orderId }, { staleTime: 0 }).data;
  const order: Order = latest && latest.updatedTime >= opened.updatedTime ? latest : opened;
  const initialValues = { stopPrice: opened.stopPrice, price: opened.price, amount: opened.amount };
  const [typed, setTyped] = useState<Record<string, unknown>>(initialValues);
  const typedEdit = orderEditSchema.safeParse(readEdit(order, typed)).data;
  const plan = typedEdit && planEdit(order, typedEdit);
  const isOpen = order.status === 'TRADING';
  const { base, quote } = splitSymbol(symbol);
  const baseUnit = market?.baseKind === 'PART' ? t('pieces') : base;

  async function save(edit: OrderEdit): Promise<void> {
    const change = planEdit(order, edit);
    try {
      if (change.kind === 'amend') {
        await send('amendOrder', change.input);
        toast.success(t('amended'));
      } else if (change.kind === 'replace') {
        const placed = await send('replaceOrder', change.input);
        if (placed.cancelReason) toast.warning(resultText(placed));
        else toast.success(exact(placed.tradedAmount) > 0n ? resultText(placed) : t('replaced'));
      }
      onClose();
    } finally {
      refreshAccount();
    }
  }

  return (
    <FormDialog title={`${t('editOrderTitle')} · ${t(direction)} ${nameOf(symbol)}`} onClose={onClose}>
      <SchemaForm
        schema={orderEditSchema}
        initialValues={initialValues}
        prepare={(values) => readEdit(order, values)}
        errorFields={{ WOULD_TRIGGER: 'stopPrice', INSUFFICIENT_FUNDS: 'amount' }}
        onValuesChange={(_changed, values) => setTyped(values)}
        onSubmit={save}
      >
        {isUntriggered(order) && <DecimalItem name="stopPrice" label={t('stopPrice')} unit={quote} />}
        {order.price !== null && <DecimalItem name="price" label={t('price')} unit={quote} />}
        <DecimalItem
          name="amount"
          label={t(order.amountIn === 'BASE' ? 'amount' : 'total')}
          unit={order.amountIn === 'BASE' ? baseUnit : quote}
          note={
            exact(order.tradedAmount) > 0n &&
            t('includesTraded', { amount: formatAmount(order.tradedAmount) })
          }
        />
        <Form.Item>
          <div role="status" className="muted">
            {isOpen ? t(`${plan?.kind ?? 'unchanged'}Note`) : t('closedMeanwhile')}
          </div>
        </Form.Item>
        <Submit block disabled={!isOpen || isIdle(plan)}>
          {t(plan?.kind === 'replace' ? 'replaceOrder' : 'saveOrder')}
        </Submit>
      </SchemaForm>
    </FormDialog>
  );
}

function isIdle(plan: EditPlan | undefined): boolean {
  return plan?.kind === 'unchanged' || plan?.kind === 'allTraded';
}

interface DecimalItemProps {
  name: keyof OrderEdit;
  label: string;
  unit: string;
  note?: ReactNode;
}

function DecimalItem({ name, label, unit, note }: DecimalItemProps): ReactNode {
  return (
    <Field name={name} label={label} extra={note}>
      <Input inputMode="decimal" autoComplete="off" suffix={unit} />
    </Field>
  );
}
