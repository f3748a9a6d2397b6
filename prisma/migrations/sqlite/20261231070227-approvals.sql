-- AlterTable
ALTER TABLE "OperatorAction" ADD COLUMN "approver" TEXT;

-- CreateTable
CREATE TABLE "ApprovalRequest" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "action" TEXT NOT NULL,
    "contents" TEXT NOT NULL,
    "requester" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "waitingKey" TEXT,
    "subject" TEXT NOT NULL,
    "memberId" INTEGER,
    "unit" TEXT,
    "amount" TEXT,
    "decider" TEXT,
    "reason" TEXT,
    "failure" TEXT,
    "link" TEXT,
    "time" BIGINT NOT NULL,
    "decidedTime" BIGINT
);

-- CreateTable
CREATE TABLE "OperatorDecision" (
    "id" INTEGER NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL,
    "unit" TEXT,
    "amount" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "operator" TEXT NOT NULL,
    "approver" TEXT,
    "requestId" INTEGER,
    "threshold" TEXT,
    "time" BIGINT NOT NULL
);

-- AlterTable
ALTER TABLE "Operator" ADD COLUMN "linkHolders" TEXT NOT NULL DEFAULT '';
ALTER TABLE "Operator" ADD COLUMN "linkHandedTime" BIGINT;

-- CreateIndex
CREATE UNIQUE INDEX "ApprovalRequest_waitingKey_key" ON "ApprovalRequest"("waitingKey");

-- CreateIndex
CREATE INDEX "ApprovalRequest_status_id_idx" ON "ApprovalRequest"("status");

-- CreateIndex
CREATE UNIQUE INDEX "OperatorDecision_requestId_key" ON "OperatorDecision"("requestId");

-- CreateIndex
CREATE INDEX "OperatorDecision_operator_time_idx" ON "OperatorDecision"("operator", "time");
