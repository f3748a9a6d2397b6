ALTER TABLE "Operator" ADD COLUMN "roles" TEXT NOT NULL DEFAULT 'ADMIN';

ALTER TABLE "OperatorAction" ADD COLUMN "subject" TEXT;
ALTER TABLE "OperatorAction" ADD COLUMN "memberId" INTEGER;
CREATE INDEX "OperatorAction_subject_id_idx" ON "OperatorAction"("subject");
