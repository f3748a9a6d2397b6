ALTER TABLE "Asset" ADD COLUMN "isSiteCurrency" BOOLEAN NOT NULL DEFAULT false;

-- Until now, every site priced its parts in CNY.
UPDATE "Asset" SET "isSiteCurrency" = true WHERE "unit" = 'CNY';
