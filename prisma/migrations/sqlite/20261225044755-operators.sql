-- CreateTable
CREATE TABLE "Operator" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "passwordHash" TEXT,
    "disabled" BOOLEAN NOT NULL DEFAULT false,
    "setupTokenHash" TEXT,
    "setupExpiresTime" BIGINT
);

-- CreateTable
CREATE TABLE "OperatorSession" (
    "tokenHash" TEXT NOT NULL PRIMARY KEY,
    "operatorId" INTEGER NOT NULL,
    "lastSeenTime" BIGINT NOT NULL,
    CONSTRAINT "OperatorSession_operatorId_fkey" FOREIGN KEY ("operatorId") REFERENCES "Operator" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "OperatorAction" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "operator" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "input" TEXT NOT NULL,
    "outcome" TEXT,
    "address" TEXT NOT NULL,
    "time" BIGINT NOT NULL
);

-- CreateIndex
CREATE UNIQUE INDEX "Operator_nameKey_key" ON "Operator"("nameKey");

-- CreateIndex
CREATE UNIQUE INDEX "Operator_setupTokenHash_key" ON "Operator"("setupTokenHash");

-- CreateIndex
CREATE INDEX "OperatorSession_operatorId_idx" ON "OperatorSession"("operatorId");
