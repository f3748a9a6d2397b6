import {
  claimNumber,
  consignmentNumber,
  correctionNumber,
  invoiceRequestNumber,
  lotNumber,
  shipmentNumber,
} from '@partbook/contracts';
import type { Queries } from '../../../platform/database/database';
import type { LoggedFields } from './logged-input';

/** What an action was done to, by the number or name that people know it by, and whose it is. */
export interface Subject {
  subject: string;
  memberId: number | null;
}

type Owned = { memberId: number | null } | null;

interface NumberedKind {
  actions: RegExp;
  number: (id: number) => string;
  read: (queries: Queries, where: { id: number }) => Promise<Owned>;
}

const hashed = (id: number): string => `#${id}`;

/** What the `id` of an input means. */
const KINDS: NumberedKind[] = [
  {
    actions: /^approvals\./,
    number: hashed,
    read: ({ approvalRequest }, where) => approvalRequest.findUnique({ where }),
  },
  {
    actions: /^withdrawals\./,
    number: hashed,
    read: ({ withdrawal }, where) => withdrawal.findUnique({ where }),
  },
  { actions: /^deposits\./, number: hashed, read: ({ deposit }, where) => deposit.findUnique({ where }) },
  {
    actions: /^verifications\./,
    number: hashed,
    read: ({ verification }, where) => verification.findUnique({ where }),
  },
  {
    actions: /^invoices\./,
    number: invoiceRequestNumber,
    read: ({ invoice }, where) => invoice.findUnique({ where }),
  },
  { actions: /^claims\./, number: claimNumber, read: ({ claim }, where) => claim.findUnique({ where }) },
  {
    actions: /^warehouse\.shipments\./,
    number: shipmentNumber,
    read: ({ shipment }, where) => shipment.findUnique({ where }),
  },
  {
    actions: /^warehouse\.consignments\./,
    number: consignmentNumber,
    read: ({ consignment }, where) => consignment.findUnique({ where }),
  },
];

/** A refused input may hold anything. */
function idIn(text: string | undefined): number | null {
  return /^\d{1,9}$/.test(text ?? '') ? Number(text) : null;
}

export async function subjectOf(queries: Queries, action: string, fields: LoggedFields): Promise<Subject> {
  const [id, lineId, lotId] = [idIn(fields.id), idIn(fields.lineId), idIn(fields.lotId)];
  const kind = KINDS.find(({ actions }) => actions.test(action));
  if (kind && id !== null) {
    return { subject: kind.number(id), memberId: (await kind.read(queries, { id }))?.memberId ?? null };
  }
  if (lineId !== null) {
    const line = await queries.consignmentLine.findUnique({ where: { id: lineId } });
    return subjectOf(queries, 'warehouse.consignments.', { id: line?.consignmentId.toString() });
  }
  if (lotId !== null && action !== 'corrections.stockTakes.record') {
    const lot = await queries.lot.findUnique({ where: { id: lotId } });
    return { subject: lotNumber(lotId), memberId: lot?.consignorId ?? null };
  }
  const part =
    action === 'catalogue.listGrade' && id !== null ? await queries.part.findUnique({ where: { id } }) : null;
  return { subject: part?.mpn ?? nameIn(action, fields), memberId: idIn(fields.memberId) };
}

function nameIn(action: string, fields: LoggedFields): string {
  const { correctionId, base, quote, symbol, unit, mpn, name, bin, fileName, titleZh, id } = fields;
  if (correctionId) return correctionNumber(correctionId);
  if (action.startsWith('markets.')) return symbol ?? `${base}/${quote}`;
  if (/^(assets|chains)\./.test(action)) return unit ?? '';
  return mpn ?? name ?? bin ?? fileName ?? titleZh ?? (id === undefined ? '' : `#${id}`);
}
