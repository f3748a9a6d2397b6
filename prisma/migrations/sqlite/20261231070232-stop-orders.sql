-- AlterTable
ALTER TABLE "Order" ADD COLUMN "afterTradeId" BIGINT;
ALTER TABLE "Order" ADD COLUMN "priceCap" TEXT;
ALTER TABLE "Order" ADD COLUMN "sequence" BIGINT;
ALTER TABLE "Order" ADD COLUMN "stopKind" TEXT;
ALTER TABLE "Order" ADD COLUMN "stopPrice" TEXT;
ALTER TABLE "Order" ADD COLUMN "triggeredTime" BIGINT;

-- CreateTable
CREATE TABLE "Cascade" (
    "symbol" TEXT NOT NULL PRIMARY KEY,
    "fromTradeId" BIGINT
);

-- CreateTable
CREATE TABLE "BoundLot" (
    "orderId" BIGINT NOT NULL,
    "lotId" BIGINT NOT NULL,
    "quantity" TEXT NOT NULL,
    "open" BOOLEAN NOT NULL,

    PRIMARY KEY ("orderId", "lotId")
);

-- AlterTable
ALTER TABLE "Holding" ADD COLUMN "bound" TEXT NOT NULL DEFAULT '0';

-- Until now, time priority was the order of the ids.
UPDATE "Order" SET "sequence" = "id" WHERE "open" = true;
