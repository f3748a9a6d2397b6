ALTER TABLE "PaymentAccount" ADD COLUMN "bic" TEXT;
ALTER TABLE "PaymentAccount" ADD COLUMN "routingNumber" TEXT;

ALTER TABLE "PostalAddress" ADD COLUMN "country" TEXT NOT NULL DEFAULT 'CN';
ALTER TABLE "PostalAddress" ADD COLUMN "postcode" TEXT NOT NULL DEFAULT '';
