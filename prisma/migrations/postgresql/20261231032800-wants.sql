-- CreateEnum
CREATE TYPE "WantStatus" AS ENUM ('OPEN', 'BOUGHT', 'WITHDRAWN', 'REPLACED');

-- CreateTable
CREATE TABLE "Want" (
    "id" SERIAL NOT NULL,
    "memberId" INTEGER NOT NULL,
    "requestId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "quoteId" TEXT,
    "partKey" TEXT NOT NULL,
    "mpn" TEXT NOT NULL,
    "manufacturer" TEXT NOT NULL,
    "searchText" TEXT NOT NULL,
    "parameters" TEXT,
    "quantity" INTEGER NOT NULL,
    "remaining" INTEGER NOT NULL,
    "minDateCode" TEXT,
    "targetPrice" TEXT,
    "afterOrderId" BIGINT NOT NULL,
    "status" "WantStatus" NOT NULL DEFAULT 'OPEN',
    "time" BIGINT NOT NULL,
    "endTime" BIGINT NOT NULL,
    "isNew" BOOLEAN NOT NULL,
    "notices" INTEGER NOT NULL DEFAULT 0,
    "toldTime" BIGINT,
    "toldPrice" TEXT,
    "toldOrderId" BIGINT NOT NULL DEFAULT 0,

    CONSTRAINT "Want_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Want_memberId_status_endTime_idx" ON "Want"("memberId", "status", "endTime");

-- CreateIndex
CREATE INDEX "Want_partKey_id_idx" ON "Want"("partKey", "id");

-- CreateIndex
CREATE INDEX "Want_endTime_idx" ON "Want"("endTime");

-- CreateIndex
CREATE INDEX "Want_isNew_id_idx" ON "Want"("isNew", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Want_memberId_requestId_position_key" ON "Want"("memberId", "requestId", "position");
