-- AlterTable
ALTER TABLE "Operator" ADD COLUMN     "linkHandedTime" BIGINT,
ADD COLUMN     "linkHolders" TEXT NOT NULL DEFAULT '';

-- AlterTable
ALTER TABLE "OperatorAction" ADD COLUMN     "approver" TEXT;

-- CreateTable
CREATE TABLE "ApprovalRequest" (
    "id" SERIAL NOT NULL,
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
    "decidedTime" BIGINT,

    CONSTRAINT "ApprovalRequest_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "OperatorDecision" (
    "id" BIGINT NOT NULL,
    "kind" TEXT NOT NULL,
    "unit" TEXT,
    "amount" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "operator" TEXT NOT NULL,
    "approver" TEXT,
    "requestId" INTEGER,
    "threshold" TEXT,
    "time" BIGINT NOT NULL,

    CONSTRAINT "OperatorDecision_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "ApprovalRequest_waitingKey_key" ON "ApprovalRequest"("waitingKey");

-- CreateIndex
CREATE INDEX "ApprovalRequest_status_id_idx" ON "ApprovalRequest"("status", "id");

-- CreateIndex
CREATE UNIQUE INDEX "OperatorDecision_requestId_key" ON "OperatorDecision"("requestId");

-- CreateIndex
CREATE INDEX "OperatorDecision_operator_time_idx" ON "OperatorDecision"("operator", "time");
