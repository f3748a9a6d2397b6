-- AlterTable
ALTER TABLE "ConsignmentLine" ADD COLUMN     "offerRefusal" TEXT,
ADD COLUMN     "package" TEXT NOT NULL DEFAULT '',
ADD COLUMN     "packaging" TEXT NOT NULL DEFAULT '',
ADD COLUMN     "price" TEXT;

-- CreateTable
CREATE TABLE "OfferSlice" (
    "memberId" INTEGER NOT NULL,
    "requestId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "results" TEXT NOT NULL,
    "time" BIGINT NOT NULL,

    CONSTRAINT "OfferSlice_pkey" PRIMARY KEY ("memberId","requestId","position")
);

-- CreateIndex
CREATE INDEX "OfferSlice_time_idx" ON "OfferSlice"("time");
