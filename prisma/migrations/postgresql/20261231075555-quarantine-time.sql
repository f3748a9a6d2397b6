-- AlterTable
ALTER TABLE "Lot" ADD COLUMN     "quarantinedTime" BIGINT;

-- CreateIndex
CREATE INDEX "OperatorDecision_subject_idx" ON "OperatorDecision"("subject");

-- A quarantine moved its holders' pieces. A lot that had none left stays without a time.
UPDATE "Lot" SET "quarantinedTime" = moved."time"
FROM (SELECT "reference", MAX("time") AS "time" FROM "Transfer" WHERE "kind" = 'QUARANTINE' GROUP BY "reference") moved
WHERE "Lot"."status" = 'QUARANTINED' AND moved."reference" = CAST("Lot"."id" AS TEXT);
