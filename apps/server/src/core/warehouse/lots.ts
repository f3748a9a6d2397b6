import { ZERO, type Grade, type LotDetails, type Units } from '@partbook/contracts';
import { changeHolding } from '../inventory/holdings';
import type { LotRecord } from '../inventory/records';
import { transfer } from '../ledger/ledger';
import { OUTSIDE, spendable, type Account } from '../ledger/records';
import { findAsset } from '../listings/assets';
import { readUnits } from '../money';
import { accept, refuse, refuseField, type Outcome, type Refusal } from '../outcome';
import type { CommandContext, ExchangeState } from '../state';
import { advanceCalendar, dayOf } from '../storage/calendar';

export interface LotTerms extends Required<LotDetails> {
  /** The exchange's. The first lot starts the storage calendar with it. */
  timezone: string;
}

export interface Pieces {
  unit: string;
  /** It never changes for a unit, so the caller may read it. */
  grade: Grade;
  quantity: string;
}

export function partSymbol({ currency }: Pick<ExchangeState, 'currency'>, unit: string): string {
  return `${unit}/${currency}`;
}

export function checkPart(state: ExchangeState, unit: string): Refusal | null {
  const asset = findAsset(state, unit);
  if (!asset.ok) return asset;
  const isPart = asset.value.kind === 'PART' && asset.value.scale === 0;
  return isPart ? null : refuseField('unit', { key: 'notForThisAsset', values: { unit } });
}

/** Reads pieces that are accepted or shipped. Grade A moves only in whole packs, whose size is its market's step. */
export function readPieces(
  state: ExchangeState,
  field: string,
  { unit, grade, quantity }: Pieces,
): Outcome<Units> {
  const pieces = checkPart(state, unit) ?? readUnits(field, quantity, 0);
  if (!pieces.ok || grade !== 'A') return pieces;
  const size = state.markets.get(partSymbol(state, unit))?.rules.amountStep ?? 1n;
  if (pieces.value % size === 0n) return pieces;
  return refuse('OUT_OF_LIMITS', { key: 'wholePacks', values: { unit, size: String(size) } });
}

export function readCurrency(state: ExchangeState, field: string, text: string): Outcome<Units> {
  const currency = findAsset(state, state.currency);
  return currency.ok ? readUnits(field, text, currency.value.scale) : currency;
}

interface Acceptance {
  memberId: number;
  unit: string;
  accepted: Units;
  receivedTime: number;
  /** Where the pieces have been until now. */
  from: Account;
}

export function acceptLot(
  context: CommandContext,
  acceptance: Acceptance,
  terms: LotTerms,
): Outcome<LotRecord> {
  const { state, changes } = context;
  const { warehouse } = state;
  const { memberId, unit, accepted, receivedTime, from } = acceptance;
  const { timezone, dateCode, makerLotCode, packaging, bin, provider, freeDays } = terms;
  const rate = readCurrency(state, 'storageFeePerDay', terms.storageFeePerDay);
  if (!rate.ok) return rate;

  if (warehouse.calendar === null) advanceCalendar(context, timezone);
  warehouse.lastIds.lot += 1;
  const lot: LotRecord = {
    id: warehouse.lastIds.lot,
    unit,
    originId: null,
    consignorId: memberId,
    dateCode,
    makerLotCode,
    packaging,
    photos: terms.photos.join(','),
    bin,
    provider,
    storageFeePerDay: rate.value,
    freeDays,
    receivedDay: dayOf(receivedTime, timezone),
    receivedTime,
    accepted,
    shipped: ZERO,
    writtenOff: ZERO,
    quarantinedTime: null,
    status: 'AVAILABLE',
    open: true,
    reason: null,
  };
  warehouse.lots.set(lot.id, lot);
  changes.lots.add(lot);
  changeHolding(context, memberId, { lotId: lot.id, unit }, { quantity: accepted });
  transfer(context, {
    from,
    to: spendable(memberId),
    unit,
    amount: accepted,
    kind: 'LOT_ACCEPTED',
    reference: String(lot.id),
  });
  return accept({ ...lot }, String(lot.id));
}

/** A lot with no consignment behind it. Only the sandbox sends this. */
export function stockLot(
  context: CommandContext,
  input: Pieces & { memberId: number; terms: LotTerms },
): Outcome<LotRecord> {
  const { memberId, unit, terms } = input;
  const pieces = readPieces(context.state, 'quantity', input);
  if (!pieces.ok) return pieces;
  if (pieces.value === 0n) return refuseField('quantity', { key: 'positive' });
  return acceptLot(
    context,
    { memberId, unit, accepted: pieces.value, receivedTime: context.now, from: OUTSIDE },
    terms,
  );
}

/** Memory keeps a lot for as long as it has pieces or is in quarantine. */
export function changeLot(
  { state, changes }: CommandContext,
  lot: LotRecord,
  edits: Partial<LotRecord>,
): LotRecord {
  Object.assign(lot, edits);
  lot.open = lot.status === 'QUARANTINED' || lot.shipped + lot.writtenOff < lot.accepted;
  if (lot.open) state.warehouse.lots.set(lot.id, lot);
  else state.warehouse.lots.delete(lot.id);
  changes.lots.add(lot);
  return { ...lot };
}
