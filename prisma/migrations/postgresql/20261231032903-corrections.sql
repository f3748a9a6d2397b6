-- AlterTable
ALTER TABLE "Lot" ADD COLUMN     "originId" BIGINT;

-- CreateTable
CREATE TABLE "Correction" (
    "id" BIGINT NOT NULL,
    "kind" TEXT NOT NULL,
    "lotId" BIGINT,
    "lineId" BIGINT,
    "stockTakeId" BIGINT,
    "unit" TEXT NOT NULL,
    "before" TEXT NOT NULL,
    "after" TEXT NOT NULL,
    "newUnit" TEXT,
    "newLotId" BIGINT,
    "lineChange" TEXT NOT NULL,
    "edits" TEXT NOT NULL,
    "lastTradeId" BIGINT NOT NULL,
    "reason" TEXT NOT NULL,
    "operator" TEXT,
    "time" BIGINT NOT NULL,

    CONSTRAINT "Correction_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CorrectionShare" (
    "correctionId" BIGINT NOT NULL,
    "memberId" INTEGER NOT NULL,
    "originId" BIGINT,
    "lost" TEXT NOT NULL,
    "found" TEXT NOT NULL,
    "regraded" TEXT NOT NULL,
    "restored" TEXT NOT NULL,
    "compensation" TEXT NOT NULL,
    "compensatedBy" TEXT,
    "compensatedTime" BIGINT,
    "open" BOOLEAN NOT NULL,

    CONSTRAINT "CorrectionShare_pkey" PRIMARY KEY ("correctionId","memberId")
);

-- CreateTable
CREATE TABLE "StockTake" (
    "id" BIGINT NOT NULL,
    "bin" TEXT NOT NULL,
    "lotsCounted" INTEGER NOT NULL,
    "differences" INTEGER NOT NULL,
    "reason" TEXT NOT NULL,
    "operator" TEXT NOT NULL,
    "time" BIGINT NOT NULL,

    CONSTRAINT "StockTake_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Correction_lotId_id_idx" ON "Correction"("lotId", "id");

-- CreateIndex
CREATE INDEX "Correction_stockTakeId_idx" ON "Correction"("stockTakeId");

-- CreateIndex
CREATE INDEX "CorrectionShare_memberId_correctionId_idx" ON "CorrectionShare"("memberId", "correctionId");

-- CreateIndex
CREATE INDEX "CorrectionShare_open_originId_idx" ON "CorrectionShare"("open", "originId");

-- CreateIndex
CREATE INDEX "ConsignmentLine_lotId_idx" ON "ConsignmentLine"("lotId");

-- CreateIndex
CREATE INDEX "Lot_originId_idx" ON "Lot"("originId");

-- CreateIndex
CREATE INDEX "Lot_open_bin_idx" ON "Lot"("open", "bin");

-- Each earlier write-off becomes a correction with its lot's id. The ledger still says who lost how many.
INSERT INTO "Correction" ("id", "kind", "lotId", "unit", "before", "after", "lineChange", "edits", "lastTradeId", "reason", "time")
SELECT "Lot"."id", 'WRITE_OFF', "Lot"."id", "unit", "writtenOff", '0', '0', '[]', 0, COALESCE("reason", ''), COALESCE("lost"."time", "receivedTime")
FROM "Lot"
LEFT JOIN (
    SELECT "reference", MAX("time") AS "time" FROM "Transfer" WHERE "kind" = 'LOT_WRITE_OFF' GROUP BY "reference"
) AS "lost" ON "lost"."reference" = CAST("Lot"."id" AS TEXT)
WHERE "status" = 'WRITTEN_OFF';

INSERT INTO "CorrectionShare" ("correctionId", "memberId", "originId", "lost", "found", "regraded", "restored", "compensation", "open")
SELECT CAST("reference" AS BIGINT), "fromOwner", CAST("reference" AS BIGINT), "amount", '0', '0', '0', '0', TRUE
FROM "Transfer"
WHERE "kind" = 'LOT_WRITE_OFF';
