import { newShipmentSchema, type Holding, type PostalAddress, type Wallet } from '@partbook/contracts';
import { Alert, Checkbox, Form, Input, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import type * as z from 'zod';
import { useSendChange } from '@/shared/api/change-hooks';
import { AddressForm } from '@/features/accounts/postal-addresses/address-form';
import { useText as useFundingText } from '@/features/funding/texts';
import { invalidate } from '@/shared/api/query-client';
import { useTextInAddress } from '@/shared/filters/use-filter';
import { exact, plain } from '@/shared/format/exact';
import { formatMoney } from '@/shared/format/money';
import { FormDialog } from '@/shared/forms/form-dialog';
import { normaliseDecimal } from '@/shared/forms/normalise';
import { Field, SchemaForm, Submit } from '@/shared/forms/schema-form';
import { useCommonText } from '@/shared/i18n/common-texts';
import { DELIVERIES_PATH, shipmentPath } from '@/shared/routing/purchase-paths';
import { toast } from '@/shared/toast/toast';
import { useText } from '../texts';
import styles from '../warehouse.module.css';
import { itemsOf, type Chosen } from './choice';
import { costOfDelivery, type DeliveryTerms } from './delivery-fee';
import { addressLine } from './packing-list';
import { PartPicker } from './part-picker';

const formSchema = newShipmentSchema.omit({ requestId: true });

interface DeliveryFormProps {
  /** The wallets that have pieces to ship. */
  parts: Wallet[];
  holdings: Holding[];
  /** What the link to the form asks for. */
  linked: Chosen;
  /** A purchase is invoiced by itself, and not through its delivery. */
  isOfPurchase: boolean;
  addresses: PostalAddress[];
  terms: DeliveryTerms;
}

export function DeliveryForm({
  parts,
  holdings,
  linked,
  isOfPurchase,
  addresses,
  terms,
}: DeliveryFormProps): ReactNode {
  const t = useText();
  const send = useSendChange();
  const common = useCommonText();
  const funding = useFundingText();
  const [form] = Form.useForm<Record<string, unknown>>();
  const navigate = useNavigate();
  // Until the member edits it, the choice follows the link, whose parts may reach the wallets a moment later.
  const [edited, setEdited] = useState<Chosen | null>(null);
  const chosen = edited ?? linked;
  const [shipTo, setShipTo] = useTextInAddress('shipTo');
  const address = addresses.find(({ id }) => id === shipTo) ?? addresses[0];
  const [wantsInvoice, setWantsInvoice] = useState(false);
  const [isAddingAddress, setIsAddingAddress] = useState(false);

  const items = parts
    .flatMap(({ unit }) => itemsOf(unit, chosen[unit] ?? {}))
    .map((item) => ({ ...item, quantity: normaliseDecimal(item.quantity) }));
  const { parcels, lots, fee } = costOfDelivery(items, holdings, terms);

  function prepare(values: Record<string, unknown>): unknown {
    const invoice = { title: values['invoice.title'], taxNumber: values['invoice.taxNumber'] || undefined };
    return {
      items,
      addressId: values.addressId,
      invoice: wantsInvoice ? invoice : undefined,
      fee: plain(fee),
      fundPassword: values.fundPassword,
    };
  }

  async function submit(input: z.input<typeof formSchema>): Promise<void> {
    const {
      id,
      refusal,
      parcels: made,
    } = await send('requestShipment', input).finally(
      () => void invalidate('shipments', 'wallets', 'lots', 'warehouseTerms'),
    );
    if (refusal) toast.error(t('parcelsMissing', { reason: refusal }));
    else toast.success(common('submitted'));
    await navigate(made.length > 1 ? DELIVERIES_PATH : shipmentPath(id), { replace: true });
  }

  async function takeAddress({ id }: PostalAddress): Promise<void> {
    await invalidate('postalAddresses');
    form.setFields([{ name: 'addressId', value: id, errors: [] }]);
    setShipTo(id);
    setIsAddingAddress(false);
  }

  // Here and not in the page: shipping the last piece may empty the wallets before this form has its reply.
  if (parts.length === 0) {
    return (
      <Alert
        type="info"
        showIcon
        title={t('nothingToShip')}
        action={<Link to="/parts">{t('findParts')}</Link>}
      />
    );
  }

  const addAddress = (
    <button type="button" className={styles.link} onClick={() => setIsAddingAddress(true)}>
      {t('addAddress')}
    </button>
  );
  return (
    <>
      <SchemaForm
        form={form}
        name="delivery"
        schema={formSchema}
        initialValues={{ addressId: address?.id }}
        prepare={prepare}
        errorFields={{ BAD_FUND_PASSWORD: 'fundPassword' }}
        onSubmit={submit}
      >
        <PartPicker parts={parts} holdings={holdings} chosen={chosen} onChange={setEdited} />
        <Field name="addressId" label={t('address')} extra={addAddress}>
          <Select
            options={addresses.map((saved) => ({ value: saved.id, label: addressLine(saved) }))}
            onChange={setShipTo}
          />
        </Field>
        <Form.Item hidden={isOfPurchase} extra={t('invoiceNote')}>
          <Checkbox checked={wantsInvoice} onChange={({ target }) => setWantsInvoice(target.checked)}>
            {t('wantsInvoice')}
          </Checkbox>
        </Form.Item>
        {wantsInvoice && (
          <>
            <Field name="invoice.title" label={t('invoiceTitle')}>
              <Input autoComplete="organization" />
            </Field>
            <Field name="invoice.taxNumber" label={t('taxNumber')}>
              <Input autoComplete="off" />
            </Field>
          </>
        )}
        <Field name="fundPassword" label={funding('fundPassword')}>
          <Input.Password autoComplete="new-password" />
        </Field>
        <p className={styles.fee}>
          <span className="muted">
            {t('deliveryFee')}
            {parcels > 1 && ` · ${t('parcelCount', { count: parcels })}`}
            {exact(terms.deliveryFeePerLot) > 0n && ` · ${t('lotsPicked', { count: lots })}`}
          </span>
          <b>{formatMoney(fee)}</b>
        </p>
        <Submit block size="large">
          {t('requestDelivery')}
        </Submit>
      </SchemaForm>
      {isAddingAddress && (
        <FormDialog title={t('addAddress')} onClose={() => setIsAddingAddress(false)}>
          <AddressForm onSaved={takeAddress} />
        </FormDialog>
      )}
    </>
  );
}
