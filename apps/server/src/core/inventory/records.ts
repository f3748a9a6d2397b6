import type {
  Grade,
  LineStatus,
  LotStatus,
  ShipmentFailure,
  Units,
  WithdrawalStatus,
} from '@partbook/contracts';
import type { Price } from '../money';

// prisma/models/warehouse.prisma explains the fields.

export interface ConsignmentRecord {
  readonly id: number;
  readonly memberId: number;
  readonly remark: string | null;
  readonly time: number;
}

export interface LineRecord {
  readonly id: number;
  readonly consignmentId: number;
  readonly memberId: number;
  partId: number | null;
  manufacturer: string;
  mpn: string;
  grade: Grade;
  dateCode: string;
  readonly announced: Units;
  status: LineStatus;
  open: boolean;
  unit: string | null;
  counted: Units;
  accepted: Units;
  lotId: number | null;
  reason: string | null;
  receivedTime: number | null;
  readonly price: string | null;
  offerRefusal: string | null;
  readonly packaging: string;
  readonly package: string;
}

export interface LotRecord {
  readonly id: number;
  readonly unit: string;
  readonly originId: number | null;
  readonly consignorId: number;
  dateCode: string;
  makerLotCode: string;
  packaging: string;
  photos: string;
  bin: string;
  provider: string;
  storageFeePerDay: Units;
  freeDays: number;
  readonly receivedDay: number;
  readonly receivedTime: number;
  accepted: Units;
  shipped: Units;
  writtenOff: Units;
  status: LotStatus;
  quarantinedTime: number | null;
  open: boolean;
  reason: string | null;
}

export interface HoldingRecord {
  readonly lotId: number;
  readonly memberId: number;
  readonly unit: string;
  quantity: Units;
  reserved: Units;
  offered: Units;
  /** By waiting sell stops. */
  bound: Units;
  sinceDay: number;
  open: boolean;
}

export interface OfferRecord {
  readonly orderId: number;
  readonly lotId: number;
  readonly symbol: string;
  readonly price: Price;
  quantity: Units;
  open: boolean;
}

export interface BoundLotRecord {
  readonly orderId: number;
  readonly lotId: number;
  quantity: Units;
  open: boolean;
}

export interface OfferSliceRecord {
  readonly memberId: number;
  readonly requestId: string;
  readonly position: number;
  readonly results: string;
  readonly time: number;
}

/** The pieces of one lot in a fill. */
export interface LotShare {
  readonly lotId: number;
  readonly dateCode: string;
  readonly quantity: Units;
}

export interface TradeLotRecord {
  readonly tradeId: number;
  readonly lotId: number;
  readonly buyerId: number;
  readonly sellerId: number;
  readonly price: Price;
  readonly quantity: Units;
}

export interface ShipmentItemRecord {
  readonly shipmentId: number;
  readonly lotId: number;
  readonly unit: string;
  readonly quantity: Units;
}

export interface ShipmentRecord {
  readonly id: number;
  readonly memberId: number;
  readonly destination: string;
  readonly invoice: string | null;
  readonly fee: Units;
  readonly pieces: Units;
  readonly sinceDay: number;
  billedThrough: number;
  /** In the order of their lots' ids. */
  readonly items: readonly ShipmentItemRecord[];
  status: WithdrawalStatus;
  open: boolean;
  readonly reviewReasons: string;
  picker: string | null;
  carrier: string | null;
  trackingNumber: string | null;
  failure: ShipmentFailure | null;
  reason: string | null;
  readonly time: number;
  updatedTime: number;
}

export interface CalendarRecord {
  readonly id: number;
  readonly timezone: string;
  readonly day: number;
  readonly dayEnd: number;
}

export interface StorageAccountRecord {
  readonly memberId: number;
  readonly billedThrough: number;
}

export interface StorageRun {
  readonly memberId: number;
  readonly lotId: number;
  readonly unit: string;
  readonly pieces: Units;
  readonly rate: Units;
  readonly firstDay: number;
  readonly lastDay: number;
}

export interface StorageRunRecord extends StorageRun {
  readonly id: number;
}
