import type { PricedLot, PurchaseDetail, PurchaseDetailLine } from '@partbook/contracts';
import type { ReactNode } from 'react';
import type { Column } from '@/shared/components/data-table';
import { PartTitle } from '@/shared/components/part-title';
import { priceColumn } from '@/shared/components/price';
import { exact, multiply } from '@/shared/format/exact';
import { formatMoney } from '@/shared/format/money';
import { piecesColumn } from '../warehouse/components/columns';
import { useText as useWarehouseText } from '../warehouse/texts';
import { useText } from './texts';

/** The pieces of one lot that a line bought at one price. */
interface BoughtLot extends PricedLot {
  key: string;
  line: PurchaseDetailLine;
  cost: bigint;
}

export function boughtLotsOf({ lines }: PurchaseDetail): BoughtLot[] {
  return lines.flatMap((line, lineIndex) =>
    line.lots.map((lot, lotIndex) => ({
      ...lot,
      key: `${lineIndex}.${lotIndex}`,
      line,
      cost: multiply(exact(lot.price), exact(lot.quantity)),
    })),
  );
}

export function LinePart({
  line: { mpn, manufacturer, grade, part },
}: {
  line: PurchaseDetailLine;
}): ReactNode {
  return <PartTitle linked inline part={{ mpn, brand: manufacturer, grade, partId: part?.id }} />;
}

export function useBoughtLotColumns(lots: BoughtLot[]): Column<BoughtLot>[] {
  const t = useText();
  const shared = useWarehouseText();
  return [
    { title: shared('part'), isLead: true, render: ({ line }) => <LinePart line={line} /> },
    { title: shared('lot'), render: ({ lotId }) => `#${lotId}` },
    { title: shared('dateCode'), render: ({ dateCode }) => dateCode },
    priceColumn(t('unitPrice'), lots, ({ price }) => price),
    piecesColumn(shared('quantity'), ({ quantity }) => quantity),
    { title: t('amount'), align: 'right', render: ({ cost }) => formatMoney(cost) },
  ];
}
