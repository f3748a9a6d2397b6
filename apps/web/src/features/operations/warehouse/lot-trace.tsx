import type { LotTrace } from '@partbook/contracts';
import { Button, Modal } from 'antd';
import type { ReactNode } from 'react';
import { ShipmentStatusTag } from '@/features/parts/warehouse/deliver/shipment-status';
import { piecesColumn } from '@/features/parts/warehouse/components/columns';
import { LocallyPagedTable } from '@/shared/components/local-paging';
import { LotStatusTag } from '@/features/parts/warehouse/components/status-tags';
import { trackingLine } from '@/features/parts/warehouse/deliver/packing-list';
import { useText as useWarehouseText } from '@/features/parts/warehouse/texts';
import type { Column } from '@/shared/components/data-table';
import { useNames } from '@/shared/components/part-title';
import { formatAmount } from '@/shared/format/number';
import { formatDateTime } from '@/shared/format/time';
import { formatPiecePrice } from '@/shared/format/money';
import { trpc, type Outputs } from '../api/trpc';
import sharedStyles from '../components/components.module.css';
import { ConsoleQueryPanel } from '../components/console-query-panel';
import { openDialog } from '../components/dialog-host';
import { Facts, MemberLink } from '../components/facts';
import { Photo } from '../components/images';
import { useList } from '../components/list';
import { CorrectionsTable } from '../corrections/corrections-table';
import { useMenuText } from '../locales/menu';
import { useConsoleText } from '../texts';
import { useText } from './texts';
import styles from './warehouse.module.css';

export type Lot = Outputs['warehouse']['lots']['list']['content'][number];

export function TraceButton({ lot }: { lot: Lot }): ReactNode {
  const t = useText();
  const nameOf = useNames([lot.unit]);
  const title = t('lotTitle', { lotId: lot.lotId, unit: nameOf(lot.unit) });

  function open(): void {
    openDialog((close) => (
      <Modal open centered width={900} title={title} footer={null} onCancel={close}>
        <Trace lot={lot} />
      </Modal>
    ));
  }

  return (
    <Button size="small" onClick={open}>
      {t('trace')}
    </Button>
  );
}

function Trace({ lot }: { lot: Lot }): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const shared = useWarehouseText();
  const menu = useMenuText();
  const list = useList();
  const trace = trpc.warehouse.lots.trace.useQuery({ lotId: lot.lotId });
  return (
    <div className={styles.stack}>
      <Facts
        facts={[
          [words('status'), <LotStatusTag key="status" status={lot.status} />],
          [words('reason'), lot.reason],
          [shared('consignor'), <MemberLink key="member" {...lot} />],
          [shared('provider'), lot.provider],
          [t('received'), formatDateTime(lot.receivedTime)],
          [shared('dateCode'), lot.dateCode],
          [shared('makerLotCode'), lot.makerLotCode],
          [t('bin'), lot.bin],
          [shared('packaging'), lot.packaging],
          [
            shared('rate'),
            lot.storageFeePerDay === '0'
              ? shared('free')
              : shared('rateFrom', { rate: formatPiecePrice(lot.storageFeePerDay), date: lot.billedFrom }),
          ],
          [t('writtenOff'), lot.writtenOff !== '0' && formatAmount(lot.writtenOff)],
        ]}
      />
      {lot.photos.length > 0 && (
        <div className={sharedStyles.photos}>
          {lot.photos.map((id, index) => (
            <Photo key={id} id={id} alt={words('addPhoto', { number: index + 1 })} />
          ))}
        </div>
      )}
      <ConsoleQueryPanel query={trace}>{(whereabouts) => <Whereabouts {...whereabouts} />}</ConsoleQueryPanel>
      <h3>{menu('corrections')}</h3>
      <CorrectionsTable list={list} of={{ lotId: lot.lotId }} />
    </div>
  );
}

function Whereabouts({ holders, shipments }: LotTrace): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const shared = useWarehouseText();
  type Share = LotTrace['holders'][number];
  const member: Column<Share> = { title: words('member'), render: (share) => <MemberLink {...share} /> };
  const pieces = piecesColumn<Share>(shared('quantity'), (share) => share.quantity);
  const shipmentColumns: Column<LotTrace['shipments'][number]>[] = [
    { title: t('shipment'), render: ({ number }) => number },
    member,
    { title: words('status'), render: ({ status }) => <ShipmentStatusTag status={status} /> },
    { title: shared('tracking'), render: trackingLine },
    pieces,
  ];
  return (
    <>
      <h3>{t('holders')}</h3>
      {holders.length === 0 ? (
        <span className="muted">{t('noHolders')}</span>
      ) : (
        <LocallyPagedTable
          label={t('holders')}
          columns={[member, pieces]}
          rows={holders}
          rowKey={({ memberId }) => memberId}
        />
      )}
      <h3>{shared('deliveries')}</h3>
      {shipments.length === 0 ? (
        <span className="muted">{t('neverShipped')}</span>
      ) : (
        <LocallyPagedTable
          label={t('shipment')}
          columns={shipmentColumns}
          rows={shipments}
          rowKey={({ id }) => id}
        />
      )}
    </>
  );
}
