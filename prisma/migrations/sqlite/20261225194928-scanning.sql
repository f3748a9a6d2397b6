-- CreateTable
CREATE TABLE "LineFinding" (
    "lineId" INTEGER NOT NULL PRIMARY KEY,
    "consignmentId" BIGINT NOT NULL,
    "counted" TEXT,
    "grade" TEXT,
    "packSize" TEXT,
    "accepted" TEXT,
    "reason" TEXT,
    "dateCode" TEXT,
    "makerLotCode" TEXT,
    "bin" TEXT,
    "labels" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL
);

-- CreateTable
CREATE TABLE "PickedLot" (
    "shipmentId" BIGINT NOT NULL,
    "lotId" BIGINT NOT NULL,
    "operator" TEXT NOT NULL,
    "time" BIGINT NOT NULL,

    PRIMARY KEY ("shipmentId", "lotId")
);

-- CreateIndex
CREATE INDEX "LineFinding_consignmentId_idx" ON "LineFinding"("consignmentId");
