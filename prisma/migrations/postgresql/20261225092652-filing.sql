-- DropIndex
DROP INDEX "Transfer_fromOwner_id_idx";

-- DropIndex
DROP INDEX "Transfer_toOwner_id_idx";

-- DropIndex
DROP INDEX "Order_open_memberId_id_idx";

-- AlterTable
ALTER TABLE "Transfer" ADD COLUMN     "filed" BOOLEAN NOT NULL DEFAULT true;

-- AlterTable
ALTER TABLE "Order" ADD COLUMN     "filed" BOOLEAN NOT NULL DEFAULT true;

-- CreateIndex
CREATE INDEX "Transfer_fromOwner_id_idx" ON "Transfer"("fromOwner", "id") WHERE ("filed" = true);

-- CreateIndex
CREATE INDEX "Transfer_toOwner_id_idx" ON "Transfer"("toOwner", "id") WHERE ("filed" = true);

-- CreateIndex
CREATE INDEX "Order_open_idx" ON "Order"("memberId", "id") WHERE ("open" = true);

-- CreateIndex
CREATE INDEX "Order_filed_idx" ON "Order"("memberId", "id") WHERE ("filed" = true);
