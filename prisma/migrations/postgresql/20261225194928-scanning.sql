-- CreateTable
CREATE TABLE "LineFinding" (
    "lineId" BIGINT NOT NULL,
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
    "revision" INTEGER NOT NULL,

    CONSTRAINT "LineFinding_pkey" PRIMARY KEY ("lineId")
);

-- CreateTable
CREATE TABLE "PickedLot" (
    "shipmentId" BIGINT NOT NULL,
    "lotId" BIGINT NOT NULL,
    "operator" TEXT NOT NULL,
    "time" BIGINT NOT NULL,

    CONSTRAINT "PickedLot_pkey" PRIMARY KEY ("shipmentId","lotId")
);

-- CreateIndex
CREATE INDEX "LineFinding_consignmentId_idx" ON "LineFinding"("consignmentId");
