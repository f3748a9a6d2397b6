-- CreateEnum
CREATE TYPE "StopKind" AS ENUM ('STOP_LOSS', 'TAKE_PROFIT');

-- AlterTable
ALTER TABLE "Order" ADD COLUMN     "afterTradeId" BIGINT,
ADD COLUMN     "priceCap" TEXT,
ADD COLUMN     "sequence" BIGINT,
ADD COLUMN     "stopKind" "StopKind",
ADD COLUMN     "stopPrice" TEXT,
ADD COLUMN     "triggeredTime" BIGINT;

-- AlterTable
ALTER TABLE "Holding" ADD COLUMN     "bound" TEXT NOT NULL DEFAULT '0';

-- CreateTable
CREATE TABLE "Cascade" (
    "symbol" TEXT NOT NULL,
    "fromTradeId" BIGINT,

    CONSTRAINT "Cascade_pkey" PRIMARY KEY ("symbol")
);

-- CreateTable
CREATE TABLE "BoundLot" (
    "orderId" BIGINT NOT NULL,
    "lotId" BIGINT NOT NULL,
    "quantity" TEXT NOT NULL,
    "open" BOOLEAN NOT NULL,

    CONSTRAINT "BoundLot_pkey" PRIMARY KEY ("orderId","lotId")
);

-- Until now, time priority was the order of the ids.
UPDATE "Order" SET "sequence" = "id" WHERE "open" = true;
