import type { PostalAddressFields, Shipment } from '@partbook/contracts';
import { Button, type ButtonProps } from 'antd';
import { useState, type ReactNode } from 'react';
import { useApiQuery } from '@/shared/api/hooks';
import { formatAmount } from '@/shared/format/number';
import { formatPhone, formatPlace, placeLines } from '@/shared/i18n/postal-address';
import { BoxLabel } from '../../papers/box-label';
import type { Party } from '../../papers/paper';
import { PaperDialog, PrintDialog } from '../../papers/paper-dialog';
import { useSeller } from '../../papers/use-seller';
import { formatTotalPieces } from '../format';
import { useText } from '../texts';

function recipientOf({ destination }: Shipment, role: string): Party {
  return { role, name: destination.recipient, lines: [...placeLines(destination), formatPhone(destination)] };
}

export function addressLine(address: PostalAddressFields): string {
  return `${address.recipient} · ${formatPhone(address)} · ${formatPlace(address)}`;
}

export function invoiceLine({ invoice }: Shipment): string | null {
  return invoice && [invoice.title, invoice.taxNumber].filter(Boolean).join(' · ');
}

export function trackingLine({
  carrier,
  trackingNumber,
}: Pick<Shipment, 'carrier' | 'trackingNumber'>): string | null {
  return carrier && `${carrier} ${trackingNumber}`;
}

export function PackingListButton({ shipment, ...button }: ButtonProps & { shipment: Shipment }): ReactNode {
  const t = useText();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setIsOpen(true)}>
        {t('packingList')}
      </Button>
      {isOpen && <PackingList shipment={shipment} onClose={() => setIsOpen(false)} />}
    </>
  );
}

export function ParcelLabelButton({ shipment }: { shipment: Shipment }): ReactNode {
  const t = useText();
  const seller = useSeller();
  const [isOpen, setIsOpen] = useState(false);
  const { number } = shipment;
  const from = {
    role: t('shipper'),
    name: seller.name,
    lines: [useApiQuery('warehouseTerms', {}).data?.address],
  };
  return (
    <>
      <Button onClick={() => setIsOpen(true)}>{t('boxLabel')}</Button>
      {isOpen && (
        <PrintDialog title={t('boxLabel')} number={number} width={480} onClose={() => setIsOpen(false)}>
          <BoxLabel
            number={number}
            to={recipientOf(shipment, t('address'))}
            from={from}
            notes={[t('boxOf')]}
          />
        </PrintDialog>
      )}
    </>
  );
}

function PackingList({ shipment, onClose }: { shipment: Shipment; onClose: () => void }): ReactNode {
  const t = useText();
  const seller = useSeller();
  const { number, updatedTime, items } = shipment;
  return (
    <PaperDialog
      title={t('packingList')}
      number={number}
      time={updatedTime}
      isScannable
      parties={[{ ...seller, role: t('shipper') }, recipientOf(shipment, t('address'))]}
      facts={[
        [t('tracking'), trackingLine(shipment)],
        [t('invoice'), invoiceLine(shipment)],
      ]}
      columns={[
        { title: t('mpn') },
        { title: t('manufacturer') },
        { title: t('grade') },
        { title: t('lot') },
        { title: t('dateCode') },
        { title: t('makerLotCode') },
        { title: t('packaging') },
        { title: t('quantity'), isFigure: true },
      ]}
      rows={items.map((item) => ({
        key: item.lotId,
        cells: [
          item.mpn,
          item.manufacturer,
          item.grade,
          `#${item.lotId}`,
          item.dateCode,
          item.makerLotCode,
          item.packaging,
          formatAmount(item.quantity),
        ],
      }))}
      totals={[[t('total'), formatTotalPieces(items.map(({ quantity }) => quantity))]]}
      notes={[t('packingNote')]}
      onClose={onClose}
    />
  );
}
