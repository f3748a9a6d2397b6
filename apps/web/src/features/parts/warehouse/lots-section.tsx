import { type Holding } from '@partbook/contracts';
import { keepPreviousData } from '@tanstack/react-query';
import { Modal } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useApiQuery } from '@/shared/api/hooks';
import type { Column } from '@/shared/components/data-table';
import { FileImage } from '@/shared/components/own-image';
import { QueryPanel } from '@/shared/components/panel-state';
import { AssetName } from '@/shared/components/part-title';
import { Section } from '@/shared/components/titled-page';
import { UNKNOWN } from '@/shared/format/number';
import { formatPiecePrice } from '@/shared/format/money';
import { exchangePath } from '@/shared/routing/paths';
import { siteCurrency } from '@/shared/site/traits';
import { piecesColumn } from './components/columns';
import { LocallyPagedTable } from '@/shared/components/local-paging';
import { Reason } from './components/record-card';
import { LotStatusTag } from './components/status-tags';
import { useText } from './texts';
import styles from './warehouse.module.css';

/** The member's share of the lots of these parts. */
export function LotsSection({ units }: { units: string[] }): ReactNode {
  const t = useText();
  const query = useApiQuery(
    'lots',
    { units: units.join(',') },
    { enabled: units.length > 0, placeholderData: keepPreviousData },
  );
  const shown = query.data
    ?.filter(({ unit }) => units.includes(unit))
    .sort((left, right) => left.unit.localeCompare(right.unit));
  if (units.length === 0 || shown?.length === 0) return null;

  const columns: Column<Holding>[] = [
    { title: t('part'), render: ({ unit }) => <AssetName unit={unit} linked /> },
    { title: t('dateCode'), render: ({ dateCode }) => dateCode },
    { title: t('lot'), render: (holding) => <LotNumber {...holding} /> },
    { title: t('status'), render: ({ status }) => <LotStatusTag status={status} /> },
    { title: t('provider'), render: ({ provider }) => provider || UNKNOWN },
    piecesColumn(t('quantity'), (holding) => holding.quantity),
    piecesColumn(t('offered'), (holding) => holding.offered),
    ...(shown?.some(({ bound }) => bound !== '0')
      ? [piecesColumn<Holding>(t('bound'), (holding) => holding.bound)]
      : []),
    piecesColumn(t('reserved'), (holding) => holding.reserved),
    {
      title: t('rate'),
      align: 'right',
      render: ({ storageFeePerDay: rate, billedFrom: date }) =>
        rate === '0' ? t('free') : t('rateFrom', { rate: formatPiecePrice(rate), date }),
    },
    { title: t('action'), align: 'right', render: (holding) => <SellLink {...holding} /> },
  ];
  return (
    <Section title={t('myLots')} description={t('lotsNote')} flush>
      <QueryPanel query={{ ...query, data: shown }}>
        {(lots) => (
          <LocallyPagedTable
            label={t('myLots')}
            columns={columns}
            rows={lots}
            rowKey={({ lotId }) => lotId}
            detail={({ reason }) => reason && <Reason reason={reason} />}
          />
        )}
      </QueryPanel>
    </Section>
  );
}

function SellLink({ unit, lotId, status, quantity, reserved, offered, bound }: Holding): ReactNode {
  const t = useText();
  const hasFreePieces =
    status === 'AVAILABLE' && BigInt(quantity) > BigInt(reserved) + BigInt(offered) + BigInt(bound);
  if (!hasFreePieces) return UNKNOWN;
  return <Link to={`${exchangePath(`${unit}/${siteCurrency()}`)}&sellLot=${lotId}`}>{t('sellLot')}</Link>;
}

function LotNumber({ lotId, photos }: Holding): ReactNode {
  const t = useText();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      #{lotId}{' '}
      {photos.length > 0 && (
        <button type="button" className={styles.link} onClick={() => setIsOpen(true)}>
          {t('photos')}
        </button>
      )}
      {isOpen && (
        <Modal open centered title={`${t('lot')} #${lotId}`} footer={null} onCancel={() => setIsOpen(false)}>
          <div className={styles.photos}>
            {photos.map((id) => (
              <LotPhoto key={id} lotId={lotId} id={id} />
            ))}
          </div>
        </Modal>
      )}
    </>
  );
}

function LotPhoto(photo: { lotId: string; id: string }): ReactNode {
  const t = useText();
  const query = useApiQuery('lotPhoto', photo, { staleTime: Infinity });
  return (
    <QueryPanel query={query}>{(file) => <FileImage file={file} alt={t('photoOf', photo)} />}</QueryPanel>
  );
}
