import type { ClaimRecord } from './claim-records';
import type { CorrectionRecord, CorrectionShareRecord, StockTakeRecord } from './correction-records';
import type {
  BoundLotRecord,
  CalendarRecord,
  ConsignmentRecord,
  HoldingRecord,
  LineRecord,
  LotRecord,
  OfferRecord,
  OfferSliceRecord,
  ShipmentRecord,
  StorageAccountRecord,
  StorageRunRecord,
  TradeLotRecord,
} from './records';

export interface WarehouseState {
  /** Open ones, by id. */
  lines: Map<number, LineRecord>;
  /** Open ones, by id. */
  lots: Map<number, LotRecord>;
  /** By id: the lots that were prefetched for the batch in hand, even if all their pieces have left. */
  prefetchedLots: Map<number, LotRecord>;
  /** By member, then by unit, oldest first. Nothing in it is empty. */
  holdings: Map<number, Map<string, HoldingRecord[]>>;
  /** The same by member, then by lot, because a member can hold thousands of lots of one part. */
  holdingsByLot: Map<number, Map<number, HoldingRecord>>;
  /** By unit: the members who hold some. */
  holders: Map<string, Set<number>>;
  /** By the id of their ask, oldest lot first. Nothing in it is empty. */
  offers: Map<number, OfferRecord[]>;
  /** The same for waiting sell stops. */
  boundLots: Map<number, BoundLotRecord[]>;
  /** Open ones, by id. */
  shipments: Map<number, ShipmentRecord>;
  /** Null until the first lot. */
  calendar: CalendarRecord | null;
  /** By member: the last day for which they have been billed. */
  billedThrough: Map<number, number>;
  /** The holders who have not been billed since the last midnight. */
  unbilledMembers: Set<number>;
  lastIds: {
    consignment: number;
    line: number;
    lot: number;
    shipment: number;
    claim: number;
    correction: number;
    stockTake: number;
    storageRun: number;
  };
}

export function emptyWarehouse(): WarehouseState {
  return {
    lines: new Map(),
    lots: new Map(),
    prefetchedLots: new Map(),
    holdings: new Map(),
    holdingsByLot: new Map(),
    holders: new Map(),
    offers: new Map(),
    boundLots: new Map(),
    shipments: new Map(),
    calendar: null,
    billedThrough: new Map(),
    unbilledMembers: new Set(),
    lastIds: {
      consignment: 0,
      line: 0,
      lot: 0,
      shipment: 0,
      claim: 0,
      correction: 0,
      stockTake: 0,
      storageRun: 0,
    },
  };
}

export interface WarehouseChanges {
  consignments: ConsignmentRecord[];
  lines: Set<LineRecord>;
  lots: Set<LotRecord>;
  /** By lot and member, because a share that was emptied can be made anew in the same batch. */
  holdings: Map<string, HoldingRecord>;
  offers: Set<OfferRecord>;
  boundLots: Set<BoundLotRecord>;
  offerSlices: OfferSliceRecord[];
  tradeLots: TradeLotRecord[];
  shipments: Set<ShipmentRecord>;
  claims: Map<number, ClaimRecord>;
  corrections: CorrectionRecord[];
  /** By `lossKey`. */
  correctionShares: Map<string, CorrectionShareRecord>;
  stockTakes: StockTakeRecord[];
  calendar: CalendarRecord | null;
  storageAccounts: Map<number, StorageAccountRecord>;
  storageRuns: StorageRunRecord[];
}

export function noWarehouseChanges(): WarehouseChanges {
  return {
    consignments: [],
    lines: new Set(),
    lots: new Set(),
    holdings: new Map(),
    offers: new Set(),
    boundLots: new Set(),
    offerSlices: [],
    tradeLots: [],
    shipments: new Set(),
    claims: new Map(),
    corrections: [],
    correctionShares: new Map(),
    stockTakes: [],
    calendar: null,
    storageAccounts: new Map(),
    storageRuns: [],
  };
}

export interface WarehouseChangeSet {
  consignments: ConsignmentRecord[];
  lines: LineRecord[];
  lots: LotRecord[];
  holdings: HoldingRecord[];
  offers: OfferRecord[];
  boundLots: BoundLotRecord[];
  offerSlices: OfferSliceRecord[];
  tradeLots: TradeLotRecord[];
  shipments: ShipmentRecord[];
  claims: ClaimRecord[];
  corrections: CorrectionRecord[];
  correctionShares: CorrectionShareRecord[];
  stockTakes: StockTakeRecord[];
  calendars: CalendarRecord[];
  storageAccounts: StorageAccountRecord[];
  storageRuns: StorageRunRecord[];
}

export function toWarehouseChangeSet(changes: WarehouseChanges): WarehouseChangeSet {
  return {
    consignments: changes.consignments,
    lines: Array.from(changes.lines, (line) => ({ ...line })),
    lots: Array.from(changes.lots, (lot) => ({ ...lot })),
    holdings: Array.from(changes.holdings.values(), (holding) => ({ ...holding })),
    offers: Array.from(changes.offers, (offer) => ({ ...offer })),
    boundLots: Array.from(changes.boundLots, (lot) => ({ ...lot })),
    offerSlices: changes.offerSlices,
    tradeLots: changes.tradeLots,
    shipments: Array.from(changes.shipments, (shipment) => ({ ...shipment })),
    claims: [...changes.claims.values()],
    corrections: changes.corrections,
    correctionShares: [...changes.correctionShares.values()],
    stockTakes: changes.stockTakes,
    calendars: changes.calendar ? [changes.calendar] : [],
    storageAccounts: [...changes.storageAccounts.values()],
    storageRuns: changes.storageRuns,
  };
}
