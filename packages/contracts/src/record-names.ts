import type { Translated } from './language';
import { claimNumber } from './schemas/claim';
import { consignmentNumber } from './schemas/consignment';
import { correctionNumber } from './schemas/correction';
import { shipmentNumber } from './schemas/shipment';
import type { StatementLine } from './schemas/statement';
import { ARREARS_REFERENCE } from './schemas/storage-bill';
import { TRANSFER_KINDS, type TransferKind } from './schemas/transfer-kinds';

export const TRADE_NAMES = {
  SELL: { zh: '卖出', en: 'Sale' },
  BUY: { zh: '买入', en: 'Purchase' },
} as const satisfies Record<string, Translated>;

const ARREARS_PAID = { zh: '补缴仓储费', en: 'Storage arrears paid' };

const NUMBERED: Partial<Record<TransferKind, (id: string) => string>> = {
  DELIVERY: shipmentNumber,
  DELIVERY_FEE: shipmentNumber,
  CONSIGNMENT: consignmentNumber,
  CONSIGNMENT_RETURN: consignmentNumber,
  CLAIM_REFUND: claimNumber,
  CLAIM_CHARGE: claimNumber,
  COUNT_CORRECTION: correctionNumber,
  RETURN_CORRECTION: correctionNumber,
  STOCK_TAKE: correctionNumber,
  REGRADE: correctionNumber,
  LOSS_COMPENSATION: correctionNumber,
};

/** What a statement calls a line, on screen and in its spreadsheet. */
export function nameOfLine({ kind, reference, trade }: StatementLine): Translated {
  if (kind === 'TRADE' && trade) return TRADE_NAMES[trade.direction];
  return kind === 'STORAGE_FEE' && reference === ARREARS_REFERENCE ? ARREARS_PAID : TRANSFER_KINDS[kind];
}

/** A delivery, a consignment or a claim goes by the number that it has on its own page and in notices. */
export function referenceNumber({ kind, reference }: Pick<StatementLine, 'kind' | 'reference'>): string {
  if (reference === '' || kind === 'STORAGE_FEE') return '';
  return NUMBERED[kind]?.(reference) ?? reference;
}
