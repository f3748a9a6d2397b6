import type { PurchaseDetail } from '@partbook/contracts';
import type { ReactNode } from 'react';
import { Price } from '@/shared/components/price';
import { formatAmount } from '@/shared/format/number';
import { formatMoney, piecePriceDecimals } from '@/shared/format/money';
import { PaperDialog } from '../papers/paper-dialog';
import { useBuyer } from '../papers/use-buyer';
import { useSeller } from '../papers/use-seller';
import { addressLine, trackingLine } from '../warehouse/deliver/packing-list';
import { useText as useWarehouseText } from '../warehouse/texts';
import { boughtLotsOf } from './bought-lots';
import { useText } from './texts';
import { useTotals, useVatNote } from './totals';

export function Confirmation({
  purchase,
  onClose,
}: {
  purchase: PurchaseDetail;
  onClose: () => void;
}): ReactNode {
  const t = useText();
  const shared = useWarehouseText();
  const parties = [useSeller(), useBuyer()];
  const totals = useTotals(purchase);
  const vatNote = useVatNote(purchase);
  const lots = boughtLotsOf(purchase);
  const decimals = piecePriceDecimals(lots.map(({ price }) => price));
  const shipment = purchase.shipment?.failure ? null : purchase.shipment;
  return (
    <PaperDialog
      title={t('confirmation')}
      number={purchase.number}
      time={purchase.time}
      parties={parties}
      facts={[
        [shared('delivery'), shipment?.number],
        [shared('address'), shipment && addressLine(shipment.destination)],
        [shared('tracking'), shipment && trackingLine(shipment)],
      ]}
      columns={[
        { title: shared('mpn') },
        { title: shared('manufacturer') },
        { title: shared('grade') },
        { title: shared('lot') },
        { title: shared('dateCode') },
        { title: t('unitPrice'), isFigure: true },
        { title: shared('quantity'), isFigure: true },
        { title: t('amount'), isFigure: true },
      ]}
      rows={lots.map(({ key, line, lotId, dateCode, price, quantity, cost }) => ({
        key,
        cells: [
          line.mpn,
          line.manufacturer,
          line.grade,
          `#${lotId}`,
          dateCode,
          <Price key="price" value={price} decimals={decimals} />,
          formatAmount(quantity),
          formatMoney(cost),
        ],
      }))}
      totals={totals}
      notes={[`${vatNote} ${t('roundingNote')}`, t('confirmationNote')]}
      onClose={onClose}
    />
  );
}
