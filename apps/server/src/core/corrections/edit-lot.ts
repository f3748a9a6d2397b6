import {
  correctionNumber,
  formatUnits,
  shipmentNumber,
  type LotEdit,
  type LotField,
  type NoticeMessage,
} from '@partbook/contracts';
import { putBoundLots } from '../inventory/bound-lots';
import { listedAsset } from '../funding/assets';
import type { CorrectionRecord } from '../inventory/correction-records';
import { originOf, piecesIn, recordCorrection, type Decision } from '../inventory/corrections';
import { changeHolding, holdersOf, sortHoldings } from '../inventory/holdings';
import { forgetWeek, offersOf, putOffers } from '../inventory/offers';
import type { HoldingRecord, LotRecord } from '../inventory/records';
import { addJob, addNotification } from '../jobs';
import { accept, refuse, type Outcome, type Refusal } from '../outcome';
import type { CommandContext, ExchangeState } from '../state';
import { changeLot, partSymbol, readCurrency } from '../warehouse/lots';
import { findLot } from './find-lot';

/** Tells those to whom pieces were already sent that their codes were recorded wrongly. */
export const TELL_OF_NEW_CODES = 'tellOfNewCodes';

/** What holders are told and shown. A bin is the warehouse's business, and an old lot's provider is a username. */
export const SHOWN_FIELDS: LotField[] = [
  'dateCode',
  'makerLotCode',
  'packaging',
  'storageFeePerDay',
  'freeDays',
];

const STORAGE_TERMS: LotField[] = ['storageFeePerDay', 'freeDays'];
const CODES: LotField[] = ['dateCode', 'makerLotCode'];

/** A lot's field as an edit spells it. */
export function fieldText(lot: LotRecord, field: LotField, currencyScale: number): string {
  return field === 'storageFeePerDay' ? formatUnits(lot[field], currencyScale) : String(lot[field]);
}

export interface EditLot extends Decision {
  lotId: number;
  /** `before` is what the operator saw. A colleague's change of another field is kept. */
  edits: LotEdit[];
}

/** Corrects a lot's details, or moves it to another bin. Returns the correction's id. */
export function editLot(
  context: CommandContext,
  { lotId, edits, reason, operator }: EditLot,
): Outcome<number> {
  const { state } = context;
  const found = findLot(context, lotId);
  if (!found.ok) return found;
  const lot = found.value;
  const touches = (fields: LotField[]): boolean => edits.some(({ field }) => fields.includes(field));
  const values = readEdits(state, lot, edits);
  if (!values.ok) return values;
  const shipping = touches(STORAGE_TERMS) ? checkNotShipping(state, lotId) : null;
  if (shipping) return shipping;

  const holders = touches(SHOWN_FIELDS) ? holdersOf(state.warehouse, lot) : [];
  // This bills and ends each holder's run, so new terms count from today.
  if (touches(STORAGE_TERMS))
    for (const holding of holders) changeHolding(context, holding.memberId, holding, {});
  changeLot(context, lot, values.value);
  if (touches(['dateCode'])) reorder(state, lot, holders);

  const kind = edits.every(({ field }) => field === 'bin') ? 'MOVE' : 'DETAILS';
  const pieces = { before: piecesIn(lot), after: piecesIn(lot) };
  const correction = recordCorrection(
    context,
    { kind, lotId, unit: lot.unit, ...pieces, edits: JSON.stringify(edits), reason, operator },
    holders.map(({ memberId }) => ({ memberId, originId: originOf(lot) })),
  );
  const { id } = correction;
  const message = messageOf(correction, edits);
  for (const { memberId } of holders)
    addNotification(context, `correction:${id}:${memberId}`, memberId, message);
  if (touches(CODES) && lot.shipped > 0n) addJob(context, TELL_OF_NEW_CODES, String(id), { lotId, reason });
  return accept(id, String(id));
}

function readEdits(state: ExchangeState, lot: LotRecord, edits: LotEdit[]): Outcome<Partial<LotRecord>> {
  if (edits.length === 0) return refuse('CONFLICT', { key: 'nothingToCorrect' });
  const { scale } = listedAsset(state, state.currency);
  const values: Partial<LotRecord> = {};
  for (const { field, before, after } of edits) {
    if (fieldText(lot, field, scale) !== before)
      return refuse('CONFLICT', { key: 'lotEditedMeanwhile', values: { lotId: lot.id } });
    if (field === 'storageFeePerDay') {
      const rate = readCurrency(state, field, after);
      if (!rate.ok) return rate;
      values[field] = rate.value;
    } else if (field === 'freeDays') values[field] = Number(after);
    else values[field] = after;
  }
  return accept(values);
}

/** An open shipment may yet have to pay for its past nights, which it does at the lot's terms. */
function checkNotShipping({ warehouse }: ExchangeState, lotId: number): Refusal | null {
  for (const { id, items } of warehouse.shipments.values()) {
    if (items.some((item) => item.lotId === lotId))
      return refuse('CONFLICT', { key: 'termsWhileShipping', values: { number: shipmentNumber(id) } });
  }
  return null;
}

/** Holdings, asks and stops keep their lots oldest first. */
function reorder(state: ExchangeState, lot: LotRecord, holders: HoldingRecord[]): void {
  const { warehouse, openOrders } = state;
  forgetWeek(lot);
  for (const { memberId, unit } of holders) {
    sortHoldings(warehouse, memberId, unit);
    for (const { order } of openOrders.iterate(memberId, partSymbol(state, unit))) {
      putOffers(warehouse, [...offersOf(warehouse, order.id)]);
      putBoundLots(warehouse, warehouse.boundLots.get(order.id) ?? []);
    }
  }
}

function messageOf({ id, lotId, unit, reason }: CorrectionRecord, edits: LotEdit[]): NoticeMessage {
  const values = { number: correctionNumber(id), unit, lotId: String(lotId), reason };
  const [first, ...others] = edits.filter(({ field }) => SHOWN_FIELDS.includes(field));
  if (first?.field !== 'dateCode' || others.length > 0) return { key: 'lotEdited', values };
  return { key: 'lotRedated', values: { ...values, before: first.before, after: first.after } };
}
