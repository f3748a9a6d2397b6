-- CreateTable
CREATE TABLE "OfferSlice" (
    "memberId" INTEGER NOT NULL,
    "requestId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "results" TEXT NOT NULL,
    "time" BIGINT NOT NULL,

    PRIMARY KEY ("memberId", "requestId", "position")
);

-- AlterTable
ALTER TABLE "ConsignmentLine" ADD COLUMN "price" TEXT;
ALTER TABLE "ConsignmentLine" ADD COLUMN "offerRefusal" TEXT;
ALTER TABLE "ConsignmentLine" ADD COLUMN "packaging" TEXT NOT NULL DEFAULT '';
ALTER TABLE "ConsignmentLine" ADD COLUMN "package" TEXT NOT NULL DEFAULT '';

-- CreateIndex
CREATE INDEX "OfferSlice_time_idx" ON "OfferSlice"("time");
