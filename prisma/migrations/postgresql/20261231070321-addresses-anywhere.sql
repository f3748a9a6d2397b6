-- AlterTable
ALTER TABLE "PaymentAccount" ADD COLUMN     "bic" TEXT,
ADD COLUMN     "routingNumber" TEXT;

-- AlterTable
ALTER TABLE "PostalAddress" ADD COLUMN     "country" TEXT NOT NULL DEFAULT 'CN',
ADD COLUMN     "postcode" TEXT NOT NULL DEFAULT '';
