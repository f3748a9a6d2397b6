-- SQL cannot read a part number, so the server fills "looseMpn" and the parameters when it builds the search index.
ALTER TABLE "Part" ADD COLUMN "looseMpn" TEXT NOT NULL DEFAULT '';
ALTER TABLE "Part" ADD COLUMN "attributes" TEXT NOT NULL DEFAULT '[]';
ALTER TABLE "Part" ADD COLUMN "rohs" BOOLEAN;
ALTER TABLE "Part" ADD COLUMN "msl" TEXT NOT NULL DEFAULT '';
ALTER TABLE "Part" ADD COLUMN "lifecycle" TEXT NOT NULL DEFAULT '';
ALTER TABLE "Part" ADD COLUMN "photo" TEXT NOT NULL DEFAULT '';
ALTER TABLE "Part" ADD COLUMN "importedParameters" TEXT NOT NULL DEFAULT '{}';
ALTER TABLE "Part" ADD COLUMN "overrides" TEXT NOT NULL DEFAULT '{}';
ALTER TABLE "Part" ADD COLUMN "kind" TEXT;
ALTER TABLE "Part" ADD COLUMN "value" DOUBLE PRECISION;
ALTER TABLE "Part" ADD COLUMN "size" TEXT;
ALTER TABLE "Part" ADD COLUMN "tolerance" DOUBLE PRECISION;
ALTER TABLE "Part" ADD COLUMN "voltage" DOUBLE PRECISION;
ALTER TABLE "Part" ADD COLUMN "power" DOUBLE PRECISION;
ALTER TABLE "Part" ADD COLUMN "current" DOUBLE PRECISION;
ALTER TABLE "Part" ADD COLUMN "dielectric" TEXT;

DROP INDEX "Part_revision_idx";
DROP INDEX "Part_makerId_mpnKey_key";
CREATE UNIQUE INDEX "Part_mpnKey_makerId_key" ON "Part"("mpnKey", "makerId");
CREATE INDEX "Part_looseMpn_idx" ON "Part"("looseMpn");
CREATE INDEX "Part_kind_value_size_idx" ON "Part"("kind", "value", "size");
