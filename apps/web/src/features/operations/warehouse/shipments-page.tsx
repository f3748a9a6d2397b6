import { WITHDRAWAL_STATUS } from '@partbook/contracts';
import { useState, type ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { useReviewText } from '@/features/funding/withdrawals/withdrawal-records';
import { PackedLots } from '@/features/parts/warehouse/deliver/packed-lots';
import {
  addressLine,
  invoiceLine,
  PackingListButton,
  trackingLine,
} from '@/features/parts/warehouse/deliver/packing-list';
import { ShipmentStatusTag } from '@/features/parts/warehouse/deliver/shipment-status';
import { useText as useWarehouseText } from '@/features/parts/warehouse/texts';
import { ButtonLink } from '@/shared/components/button-link';
import { TitledPage, Section } from '@/shared/components/titled-page';
import { formatDateTime } from '@/shared/format/time';
import { QUEUE_REFRESH } from '../api/counts';
import { trpc, type Outputs } from '../api/trpc';
import { Facts, MemberLink } from '../components/facts';
import { Paged, SearchBox, useList } from '../components/list';
import { SegmentedChoice } from '../components/segmented-choice';
import { useMenuText } from '../locales/menu';
import { CodeFinder, pickingPath } from '../scanning/code-finder';
import { useConsoleText } from '../texts';
import { PickingPage } from './picking-page';
import { Dispatch, Hold, Review } from './shipment-actions';
import { useText } from './texts';
import styles from './warehouse.module.css';

type Shipment = Outputs['warehouse']['shipments']['list']['content'][number];

const { REVIEWING, TRANSFERRING, FAILED } = WITHDRAWAL_STATUS;
const QUEUES = ['REVIEW', 'SEND', 'ALL'] as const;

export function ShipmentsPage(): ReactNode {
  return (
    <Routes>
      <Route index element={<ShipmentList />} />
      <Route path=":id" element={<PickingPage />} />
    </Routes>
  );
}

function ShipmentList(): ReactNode {
  const t = useText();
  const menu = useMenuText();
  const list = useList();
  const [queue, setQueue] = useState<(typeof QUEUES)[number]>('REVIEW');
  const query = trpc.warehouse.shipments.list.useQuery({ ...list.input, queue, pageSize: 10 }, QUEUE_REFRESH);
  return (
    <TitledPage title={menu('shipments')} description={t('shipmentsIntro')}>
      <CodeFinder hint={t('packingListHint')} />
      <div className={styles.tools}>
        <SegmentedChoice
          options={QUEUES}
          labelOf={t}
          value={queue}
          onChange={(chosen) => {
            setQueue(chosen);
            list.setPageNo(1);
          }}
        />
        <SearchBox list={list} hint={t('shipmentSearch')} />
      </div>
      <Paged list={list} query={query} empty={t('noShipments')}>
        {(rows) => rows.map((shipment) => <ShipmentCard key={shipment.id} shipment={shipment} />)}
      </Paged>
    </TitledPage>
  );
}

function ShipmentCard({ shipment }: { shipment: Shipment }): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const shared = useWarehouseText();
  const reviewText = useReviewText();
  const { id, number, status, bins } = shipment;
  const actions = (
    <>
      {status !== FAILED && <PackingListButton shipment={shipment} />}
      {status === REVIEWING && <Review shipment={shipment} />}
      {status === TRANSFERRING && <ButtonLink to={pickingPath(id)}>{t('pickByScanner')}</ButtonLink>}
      {status === TRANSFERRING && <Dispatch shipment={shipment} />}
    </>
  );
  return (
    <Section
      title={number}
      description={status === REVIEWING && reviewText(shipment.reviewReasons)}
      actions={actions}
    >
      <div className={styles.stack}>
        <Hold shipment={shipment} />
        <Facts
          facts={[
            [words('status'), <ShipmentStatusTag key="status" {...shipment} />],
            [words('member'), <MemberLink key="member" {...shipment} />],
            [words('time'), formatDateTime(shipment.time)],
            [shared('invoice'), invoiceLine(shipment)],
            [t('picker'), shipment.picker],
            [shared('tracking'), trackingLine(shipment)],
            [words('reason'), shipment.reason],
          ]}
        />
        <span>
          <span className="muted">{shared('address')}</span> {addressLine(shipment.destination)}
        </span>
        <PackedLots
          shipment={shipment}
          more={[{ title: t('bin'), render: ({ lotId }) => <strong>{bins[lotId]}</strong> }]}
        />
      </div>
    </Section>
  );
}
