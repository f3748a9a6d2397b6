import { lotNumber, readLotNumber, WITHDRAWAL_STATUS, type PackedLot } from '@partbook/contracts';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { piecesColumn } from '@/features/parts/warehouse/components/columns';
import {
  addressLine,
  PackingListButton,
  ParcelLabelButton,
} from '@/features/parts/warehouse/deliver/packing-list';
import { ShipmentStatusTag } from '@/features/parts/warehouse/deliver/shipment-status';
import { useText as useWarehouseText } from '@/features/parts/warehouse/texts';
import { DataTable, type Column } from '@/shared/components/data-table';
import { useLocalPage } from '@/shared/components/local-paging';
import { PartTitle } from '@/shared/components/part-title';
import { StatusTag } from '@/shared/components/status-tag';
import { Section, TitledPage } from '@/shared/components/titled-page';
import { formatAmount, UNKNOWN } from '@/shared/format/number';
import { QUEUE_REFRESH } from '../api/counts';
import { trpc } from '../api/trpc';
import { ConsoleQueryPanel } from '../components/console-query-panel';
import { pathOfCode } from '../scanning/code-finder';
import { ScanPanel } from '../scanning/scan-panel';
import { useScanner, type ScanOutcome } from '../scanning/use-scanner';
import { useConsoleText } from '../texts';
import { Dispatch, Hold, Review, type Shipment } from './shipment-actions';
import { useText } from './texts';
import styles from './warehouse.module.css';

const { REVIEWING, TRANSFERRING } = WITHDRAWAL_STATUS;
const LOTS_A_PAGE = 50;

export function PickingPage(): ReactNode {
  const { id = '' } = useParams();
  const query = trpc.warehouse.shipments.read.useQuery({ id }, QUEUE_REFRESH);
  return <ConsoleQueryPanel query={query}>{(shipment) => <Picking shipment={shipment} />}</ConsoleQueryPanel>;
}

function Picking({ shipment }: { shipment: Shipment }): ReactNode {
  const t = useText();
  const { number, status, destination } = shipment;
  const actions = (
    <>
      <ParcelLabelButton shipment={shipment} />
      <PackingListButton shipment={shipment} />
      {status === REVIEWING && <Review shipment={shipment} />}
      {status === TRANSFERRING && <Dispatch shipment={shipment} />}
    </>
  );
  const description = (
    <>
      <ShipmentStatusTag {...shipment} /> {addressLine(destination)}
    </>
  );
  return (
    <TitledPage title={`${t('shipment')} ${number}`} description={description} actions={actions}>
      <Hold shipment={shipment} />
      <LotScanner shipment={shipment} />
      {status === TRANSFERRING && <NextLot shipment={shipment} />}
      <PickList shipment={shipment} />
    </TitledPage>
  );
}

function LotScanner({ shipment: { id, items } }: { shipment: Shipment }): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const scanner = useScanner();
  const scan = trpc.warehouse.shipments.scan.useMutation();

  async function pick(text: string): Promise<ScanOutcome | null> {
    const otherPage = readLotNumber(text) === null && pathOfCode(text);
    if (otherPage) {
      await navigate(otherPage);
      return null;
    }
    const { lotId, pickedBefore } = await scan.mutateAsync({ id, text });
    const item = items.find((candidate) => candidate.lotId === lotId);
    const details = `${item?.mpn} · ${lotNumber(lotId)}`;
    if (pickedBefore) return { tone: 'doubtful', title: t('pickedAlready', { name: pickedBefore }), details };
    return { tone: 'good', title: t('takePieces', { pieces: formatAmount(item?.quantity) }), details };
  }

  return <ScanPanel scanner={scanner} hint={t('lotHint')} onScan={pick} />;
}

function NextLot({ shipment: { items, bins, pickedLots } }: { shipment: Shipment }): ReactNode {
  const t = useText();
  const shared = useWarehouseText();
  const picked = new Set(pickedLots);
  const next = items.find(({ lotId }) => !picked.has(lotId));
  const progress = t('pickedSoFar', { picked: picked.size, total: items.length });
  if (!next) return <Section title={progress}>{t('allPicked')}</Section>;
  const facts = [
    [t('bin'), bins[next.lotId] || UNKNOWN],
    [shared('lot'), lotNumber(next.lotId)],
    [shared('mpn'), next.mpn],
    [shared('quantity'), formatAmount(next.quantity)],
  ];
  return (
    <Section title={t('nextLot')} actions={<span className="muted">{progress}</span>}>
      <dl className={styles.next}>
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

function PickList({ shipment: { number, items, bins, pickedLots } }: { shipment: Shipment }): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const shared = useWarehouseText();
  const { shown, pager } = useLocalPage(items, LOTS_A_PAGE);
  const columns: Column<PackedLot>[] = [
    { title: t('bin'), render: ({ lotId }) => <strong>{bins[lotId] || UNKNOWN}</strong> },
    { title: shared('lot'), render: ({ lotId }) => lotNumber(lotId) },
    {
      title: shared('part'),
      render: ({ mpn, manufacturer, grade }) => (
        <PartTitle inline part={{ mpn, brand: manufacturer, grade }} />
      ),
    },
    { title: shared('dateCode'), render: ({ dateCode }) => dateCode },
    piecesColumn(shared('quantity'), (item) => item.quantity),
    {
      title: words('status'),
      align: 'right',
      render: ({ lotId }) =>
        pickedLots.includes(lotId) ? <StatusTag tone="good">{t('picked')}</StatusTag> : UNKNOWN,
    },
  ];
  return (
    <Section flush>
      <DataTable label={number} columns={columns} rows={shown} rowKey={({ lotId }) => lotId} />
      {pager}
    </Section>
  );
}
