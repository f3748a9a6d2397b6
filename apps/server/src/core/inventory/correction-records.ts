import type { CorrectionKind, Units } from '@partbook/contracts';

// prisma/models/corrections.prisma explains the fields.

export interface CorrectionRecord {
  readonly id: number;
  readonly kind: CorrectionKind;
  readonly lotId: number | null;
  readonly lineId: number | null;
  readonly stockTakeId: number | null;
  readonly unit: string;
  readonly before: Units;
  readonly after: Units;
  readonly newUnit: string | null;
  readonly newLotId: number | null;
  readonly lineChange: Units;
  readonly edits: string;
  readonly lastTradeId: number;
  readonly reason: string;
  readonly operator: string | null;
  readonly time: number;
}

export interface CorrectionShareRecord {
  readonly correctionId: number;
  readonly memberId: number;
  readonly originId: number | null;
  readonly lost: Units;
  readonly found: Units;
  readonly regraded: Units;
  readonly restored: Units;
  readonly compensation: Units;
  readonly compensatedBy: string | null;
  readonly compensatedTime: number | null;
  readonly open: boolean;
}

export interface StockTakeRecord {
  readonly id: number;
  readonly bin: string;
  readonly lotsCounted: number;
  readonly differences: number;
  readonly reason: string;
  readonly operator: string;
  readonly time: number;
}
