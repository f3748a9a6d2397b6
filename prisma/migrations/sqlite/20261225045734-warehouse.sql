-- CreateTable
CREATE TABLE "Consignment" (
    "id" INTEGER NOT NULL PRIMARY KEY,
    "memberId" INTEGER NOT NULL,
    "remark" TEXT,
    "time" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "ConsignmentLine" (
    "id" INTEGER NOT NULL PRIMARY KEY,
    "consignmentId" BIGINT NOT NULL,
    "memberId" INTEGER NOT NULL,
    "partId" INTEGER,
    "manufacturer" TEXT NOT NULL,
    "mpn" TEXT NOT NULL,
    "grade" TEXT NOT NULL,
    "dateCode" TEXT NOT NULL,
    "announced" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "open" BOOLEAN NOT NULL,
    "unit" TEXT,
    "counted" TEXT NOT NULL,
    "accepted" TEXT NOT NULL,
    "lotId" BIGINT,
    "reason" TEXT,
    "receivedTime" BIGINT
);

-- CreateTable
CREATE TABLE "Lot" (
    "id" INTEGER NOT NULL PRIMARY KEY,
    "unit" TEXT NOT NULL,
    "consignorId" INTEGER NOT NULL,
    "dateCode" TEXT NOT NULL,
    "makerLotCode" TEXT NOT NULL,
    "packaging" TEXT NOT NULL,
    "photos" TEXT NOT NULL,
    "bin" TEXT NOT NULL,
    "provider" TEXT NOT NULL,
    "storageFeePerDay" TEXT NOT NULL,
    "freeDays" INTEGER NOT NULL,
    "receivedDay" INTEGER NOT NULL,
    "receivedTime" BIGINT NOT NULL,
    "accepted" TEXT NOT NULL,
    "shipped" TEXT NOT NULL,
    "writtenOff" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "open" BOOLEAN NOT NULL,
    "reason" TEXT
);

-- CreateTable
CREATE TABLE "Holding" (
    "lotId" BIGINT NOT NULL,
    "memberId" INTEGER NOT NULL,
    "unit" TEXT NOT NULL,
    "quantity" TEXT NOT NULL,
    "reserved" TEXT NOT NULL,
    "open" BOOLEAN NOT NULL,

    PRIMARY KEY ("lotId", "memberId")
);

-- CreateTable
CREATE TABLE "Shipment" (
    "id" INTEGER NOT NULL PRIMARY KEY,
    "memberId" INTEGER NOT NULL,
    "destination" TEXT NOT NULL,
    "invoice" TEXT,
    "fee" TEXT NOT NULL,
    "status" INTEGER NOT NULL,
    "open" BOOLEAN NOT NULL,
    "reviewReasons" TEXT NOT NULL,
    "picker" TEXT,
    "carrier" TEXT,
    "trackingNumber" TEXT,
    "failure" TEXT,
    "reason" TEXT,
    "time" BIGINT NOT NULL,
    "updatedTime" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "ShipmentItem" (
    "shipmentId" BIGINT NOT NULL,
    "lotId" BIGINT NOT NULL,
    "unit" TEXT NOT NULL,
    "quantity" TEXT NOT NULL,

    PRIMARY KEY ("shipmentId", "lotId")
);

-- CreateTable
CREATE TABLE "StorageCalendar" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "timezone" TEXT NOT NULL,
    "day" INTEGER NOT NULL,
    "dayEnd" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "StorageCharge" (
    "id" INTEGER NOT NULL PRIMARY KEY,
    "memberId" INTEGER NOT NULL,
    "unit" TEXT NOT NULL,
    "firstDay" INTEGER NOT NULL,
    "lastDay" INTEGER NOT NULL,
    "amount" TEXT NOT NULL,
    "time" BIGINT NOT NULL
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Balance" (
    "memberId" INTEGER NOT NULL,
    "unit" TEXT NOT NULL,
    "available" TEXT NOT NULL,
    "frozen" TEXT NOT NULL,
    "toReleased" TEXT NOT NULL,
    "unconfirmed" TEXT NOT NULL DEFAULT '0',
    "debt" TEXT NOT NULL DEFAULT '0',
    "storageFee" TEXT NOT NULL DEFAULT '0',

    PRIMARY KEY ("memberId", "unit")
);
INSERT INTO "new_Balance" ("available", "debt", "frozen", "memberId", "toReleased", "unconfirmed", "unit") SELECT "available", "debt", "frozen", "memberId", "toReleased", "unconfirmed", "unit" FROM "Balance";
DROP TABLE "Balance";
ALTER TABLE "new_Balance" RENAME TO "Balance";
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "Consignment_memberId_id_idx" ON "Consignment"("memberId");

-- CreateIndex
CREATE INDEX "ConsignmentLine_consignmentId_idx" ON "ConsignmentLine"("consignmentId");

-- CreateIndex
CREATE INDEX "ConsignmentLine_open_status_consignmentId_idx" ON "ConsignmentLine"("open", "status", "consignmentId");

-- CreateIndex
CREATE INDEX "Lot_open_unit_idx" ON "Lot"("open", "unit");

-- CreateIndex
CREATE INDEX "Lot_unit_id_idx" ON "Lot"("unit");

-- CreateIndex
CREATE INDEX "Lot_status_id_idx" ON "Lot"("status");

-- CreateIndex
CREATE INDEX "Holding_open_memberId_unit_idx" ON "Holding"("open", "memberId", "unit");

-- CreateIndex
CREATE INDEX "Shipment_memberId_id_idx" ON "Shipment"("memberId");

-- CreateIndex
CREATE INDEX "Shipment_open_id_idx" ON "Shipment"("open");

-- CreateIndex
CREATE INDEX "ShipmentItem_lotId_idx" ON "ShipmentItem"("lotId");
