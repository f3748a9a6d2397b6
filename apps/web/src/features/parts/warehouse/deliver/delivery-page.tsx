import { WITHDRAWAL_STATUS, type ListedShipment } from '@partbook/contracts';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import { useApiQuery } from '@/shared/api/hooks';
import { QueryPanel } from '@/shared/components/panel-state';
import { Section, TitledPage } from '@/shared/components/titled-page';
import { formatDateTime } from '@/shared/format/time';
import { formatMoney } from '@/shared/format/money';
import { DELIVERIES_PATH, purchasePath } from '@/shared/routing/purchase-paths';
import { DeliveryClaims } from '../../claims/delivery-claims';
import { RECORDS_REFRESH_MS } from '../components/record-card';
import { BackLink, RecordFacts } from '../components/record-facts';
import { useText } from '../texts';
import { PackedLots } from './packed-lots';
import { addressLine, invoiceLine } from './packing-list';
import { ShipmentActions } from './shipment-actions';
import { ShipmentStatusTag, Tracking, useProgressText } from './shipment-status';

const { SUCCEEDED } = WITHDRAWAL_STATUS;

export function DeliveryPage(): ReactNode {
  const t = useText();
  const { id = '' } = useParams();
  const query = useApiQuery('shipment', { id }, { refetchInterval: RECORDS_REFRESH_MS });
  const shipment = query.data;
  return (
    <TitledPage
      title={`${t('delivery')} ${shipment?.number ?? ''}`}
      description={<BackLink to={DELIVERIES_PATH}>{t('allDeliveries')}</BackLink>}
      actions={shipment && <ShipmentActions shipment={shipment} />}
    >
      <QueryPanel query={query}>{(loaded) => <Delivery shipment={loaded} />}</QueryPanel>
    </TitledPage>
  );
}

function Delivery({ shipment }: { shipment: ListedShipment }): ReactNode {
  const t = useText();
  const progress = useProgressText(shipment);
  const { id, status, failure, fee } = shipment;
  const purchase = useApiQuery('purchases', { shipmentId: id }).data?.content[0];
  return (
    <>
      {progress && <Alert type={failure ? 'warning' : 'info'} showIcon title={progress} />}
      <Section>
        <RecordFacts
          facts={[
            [t('status'), <ShipmentStatusTag key="status" {...shipment} />],
            [t('requestedTime'), formatDateTime(shipment.time)],
            [t('sentTime'), status === SUCCEEDED && formatDateTime(shipment.updatedTime)],
            [t('tracking'), status === SUCCEEDED && <Tracking {...shipment} />],
            [t('purchase'), purchase && <Link to={purchasePath(purchase.id)}>{purchase.number}</Link>],
            [t('deliveryFee'), !failure && formatMoney(fee)],
            [t('invoice'), invoiceLine(shipment)],
            [t('address'), addressLine(shipment.destination), 'wide'],
          ]}
        />
      </Section>
      <Section title={t('contents')} flush>
        <PackedLots shipment={shipment} />
      </Section>
      <DeliveryClaims shipment={shipment} />
    </>
  );
}
