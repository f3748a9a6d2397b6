import type { PurchaseBilling, PurchaseDetail, PurchaseDetailLine } from '@partbook/contracts';
import { Alert, Button } from 'antd';
import { Fragment, useState, type ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import { useApiQuery } from '@/shared/api/hooks';
import { ButtonLink } from '@/shared/components/button-link';
import type { Column } from '@/shared/components/data-table';
import { LocallyPagedTable } from '@/shared/components/local-paging';
import { QueryPanel } from '@/shared/components/panel-state';
import { Section, TitledPage } from '@/shared/components/titled-page';
import { exact } from '@/shared/format/exact';
import { formatDateTime } from '@/shared/format/time';
import { formatMoney } from '@/shared/format/money';
import { INVOICES_PATH, PURCHASES_PATH, shipmentPath } from '@/shared/routing/purchase-paths';
import { purchaseDeliveryPath } from '@/shared/routing/warehouse-paths';
import { RequestDialog } from '../invoices/request-dialog';
import { InvoiceStatusTag } from '../invoices/status-tag';
import { useText as useInvoiceText } from '../invoices/texts';
import { piecesColumn } from '../warehouse/components/columns';
import { RECORDS_REFRESH_MS } from '../warehouse/components/record-card';
import { BackLink, RecordFacts } from '../warehouse/components/record-facts';
import { deliverableOf } from '../warehouse/deliver/choice';
import { addressLine } from '../warehouse/deliver/packing-list';
import { Tracking } from '../warehouse/deliver/shipment-status';
import { useText as useWarehouseText } from '../warehouse/texts';
import { boughtLotsOf, LinePart, useBoughtLotColumns } from './bought-lots';
import { BuyAgainButton } from './buy-again';
import { Confirmation } from './confirmation';
import styles from './purchases.module.css';
import { PurchaseStatusTag } from './status-tag';
import { useText } from './texts';
import { useTotals, useVatNote } from './totals';

interface PurchaseProps {
  purchase: PurchaseDetail;
  billing: PurchaseBilling | undefined;
}

export function PurchasePage(): ReactNode {
  const shared = useWarehouseText();
  const { id = '' } = useParams();
  const refresh = { refetchInterval: RECORDS_REFRESH_MS };
  const query = useApiQuery('purchase', { id }, refresh);
  const purchase = query.data;
  const billing = useApiQuery('purchaseBilling', { ids: id }, { ...refresh, enabled: purchase !== undefined })
    .data?.[0];
  return (
    <TitledPage
      title={`${shared('purchase')} ${purchase?.number ?? ''}`}
      description={<BackLink to={PURCHASES_PATH}>{shared('allPurchases')}</BackLink>}
      actions={purchase && <Actions purchase={purchase} billing={billing} />}
    >
      <QueryPanel query={query}>
        {(loaded) => (
          <>
            <Summary purchase={loaded} billing={billing} />
            {loaded.goods !== '0' && <Lots purchase={loaded} billing={billing} />}
            <NotBought lines={loaded.lines.filter(({ bought, amount }) => exact(bought) < exact(amount))} />
          </>
        )}
      </QueryPanel>
    </TitledPage>
  );
}

function Actions({ purchase, billing }: PurchaseProps): ReactNode {
  const t = useText();
  const invoices = useInvoiceText();
  const [dialog, setDialog] = useState<'confirmation' | 'invoice' | null>(null);
  const { id, finished, goods, shipment, pricesIncludeVat } = purchase;
  const isSettled = finished && goods !== '0';
  const isKept = isSettled && (!shipment || shipment.failure !== null);
  const holdings = useApiQuery('lots', {}, { enabled: isKept }).data ?? [];
  const canInvoice = isSettled && pricesIncludeVat && billing?.invoice === null && billing.amount !== '0';
  const close = (): void => setDialog(null);
  return (
    <>
      {isSettled && <Button onClick={() => setDialog('confirmation')}>{t('confirmation')}</Button>}
      {canInvoice && <Button onClick={() => setDialog('invoice')}>{invoices('request')}</Button>}
      <BuyAgainButton purchaseId={id} />
      {isKept && deliverableOf(purchase, holdings).length > 0 && (
        <ButtonLink type="primary" to={purchaseDeliveryPath(id)}>
          {t('deliver')}
        </ButtonLink>
      )}
      {dialog === 'confirmation' && <Confirmation purchase={purchase} onClose={close} />}
      {dialog === 'invoice' && billing && <RequestDialog purchases={[billing]} onClose={close} />}
    </>
  );
}

function Summary({ purchase, billing }: PurchaseProps): ReactNode {
  const t = useText();
  const shared = useWarehouseText();
  const { time, shipment, deliveryMessage } = purchase;
  const invoice = billing?.invoice && (
    <>
      <Link to={INVOICES_PATH}>{billing.invoice.number}</Link>{' '}
      <InvoiceStatusTag status={billing.invoice.status} />
    </>
  );
  const isKept = purchase.finished && purchase.goods !== '0' && deliveryMessage === null;
  const problem = deliveryMessage ?? (shipment?.failure && shared(`failure${shipment.failure}`));
  return (
    <>
      {problem && <Alert type="warning" showIcon title={t('notShipped', { reason: problem })} />}
      <Section>
        <RecordFacts
          facts={[
            [shared('status'), <PurchaseStatusTag key="status" purchase={purchase} />],
            [t('time'), formatDateTime(time)],
            [
              shared('delivery'),
              shipment ? <Link to={shipmentPath(shipment.id)}>{shipment.number}</Link> : isKept && t('kept'),
            ],
            [shared('tracking'), shipment?.trackingNumber && <Tracking {...shipment} />],
            [t('invoice'), billing && purchase.pricesIncludeVat && (invoice ?? t('notInvoiced'))],
            [shared('address'), shipment && !shipment.failure && addressLine(shipment.destination), 'wide'],
          ]}
        />
      </Section>
    </>
  );
}

function Lots({ purchase, billing }: PurchaseProps): ReactNode {
  const t = useText();
  const lots = boughtLotsOf(purchase);
  const columns = useBoughtLotColumns(lots);
  const totals = useTotals(purchase);
  const vatNote = useVatNote(purchase);
  return (
    <Section title={t('lines')} flush>
      <LocallyPagedTable label={t('lines')} columns={columns} rows={lots} rowKey={({ key }) => key} />
      <div className={styles.totals}>
        <dl>
          {totals.map(([label, value]) => (
            <Fragment key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </Fragment>
          ))}
        </dl>
        <p>{vatNote}</p>
        {billing && billing.refunded !== '0' && (
          <p>{t('refunded', { amount: formatMoney(billing.refunded) })}</p>
        )}
      </div>
    </Section>
  );
}

function NotBought({ lines }: { lines: PurchaseDetailLine[] }): ReactNode {
  const t = useText();
  const shared = useWarehouseText();
  if (lines.length === 0) return null;
  const columns: Column<PurchaseDetailLine>[] = [
    { title: shared('part'), isLead: true, render: (line) => <LinePart line={line} /> },
    piecesColumn(t('wanted'), ({ amount }) => amount),
    piecesColumn(t('bought'), ({ bought }) => bought),
    {
      title: t('why'),
      align: 'right',
      render: ({ message }) => <span className={styles.why}>{message ?? t('noneOnOffer')}</span>,
    },
  ];
  return (
    <Section title={t('notBought')} flush>
      <LocallyPagedTable
        label={t('notBought')}
        columns={columns}
        rows={lines}
        rowKey={(line) => String(lines.indexOf(line))}
      />
    </Section>
  );
}
