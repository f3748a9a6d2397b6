-- CreateTable
CREATE TABLE "DepositAddress" (
    "network" TEXT NOT NULL,
    "memberId" INTEGER NOT NULL,
    "address" TEXT NOT NULL,
    "path" TEXT NOT NULL,

    PRIMARY KEY ("network", "memberId")
);

-- CreateTable
CREATE TABLE "PendingSweep" (
    "network" TEXT NOT NULL,
    "memberId" INTEGER NOT NULL,
    "unit" TEXT NOT NULL,

    PRIMARY KEY ("network", "memberId", "unit")
);

-- CreateTable
CREATE TABLE "ChainCheckpoint" (
    "network" TEXT NOT NULL,
    "height" INTEGER NOT NULL,
    "hash" TEXT NOT NULL,

    PRIMARY KEY ("network", "height")
);

-- CreateTable
CREATE TABLE "StrayTransaction" (
    "network" TEXT NOT NULL,
    "txid" TEXT NOT NULL,
    "nonce" INTEGER NOT NULL,
    "height" INTEGER NOT NULL,
    "unit" TEXT,
    "recipient" TEXT,
    "amount" TEXT NOT NULL,
    "reconciled" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("network", "txid")
);

-- CreateTable
CREATE TABLE "WithdrawAddress" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "memberId" INTEGER NOT NULL,
    "unit" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "remark" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "SimulatedTransaction" (
    "txid" TEXT NOT NULL PRIMARY KEY,
    "nonce" INTEGER,
    "unit" TEXT NOT NULL,
    "recipient" TEXT NOT NULL,
    "amount" TEXT NOT NULL,
    "height" INTEGER
);

-- CreateTable
CREATE TABLE "AssetChain" (
    "unit" TEXT NOT NULL PRIMARY KEY,
    "network" TEXT,
    "contract" TEXT,
    "depositAddress" TEXT,
    "confirmations" INTEGER NOT NULL,
    "finalConfirmations" INTEGER NOT NULL
);

-- CreateTable
CREATE TABLE "Deposit" (
    "id" INTEGER NOT NULL PRIMARY KEY,
    "memberId" INTEGER NOT NULL,
    "unit" TEXT NOT NULL,
    "method" TEXT NOT NULL,
    "amount" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "open" BOOLEAN NOT NULL,
    "network" TEXT,
    "address" TEXT,
    "txid" TEXT,
    "position" INTEGER NOT NULL,
    "height" INTEGER,
    "blockHash" TEXT,
    "confirmations" INTEGER NOT NULL,
    "reference" TEXT,
    "reversedAmount" TEXT NOT NULL,
    "operator" TEXT,
    "reason" TEXT,
    "time" BIGINT NOT NULL,
    "creditedTime" BIGINT
);

-- CreateTable
CREATE TABLE "Withdrawal" (
    "id" INTEGER NOT NULL PRIMARY KEY,
    "memberId" INTEGER NOT NULL,
    "unit" TEXT NOT NULL,
    "method" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "payee" TEXT,
    "amount" TEXT NOT NULL,
    "fee" TEXT NOT NULL,
    "remark" TEXT,
    "status" INTEGER NOT NULL,
    "open" BOOLEAN NOT NULL,
    "reviewReasons" TEXT NOT NULL,
    "nonce" INTEGER,
    "operator" TEXT,
    "txid" TEXT,
    "failure" TEXT,
    "reason" TEXT,
    "time" BIGINT NOT NULL,
    "updatedTime" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "Dispatch" (
    "id" INTEGER NOT NULL PRIMARY KEY,
    "txid" TEXT NOT NULL,
    "network" TEXT NOT NULL,
    "sender" TEXT NOT NULL,
    "nonce" INTEGER NOT NULL,
    "purpose" TEXT NOT NULL,
    "withdrawalId" BIGINT,
    "unit" TEXT NOT NULL,
    "recipient" TEXT NOT NULL,
    "amount" TEXT NOT NULL,
    "signed" TEXT NOT NULL,
    "gasPrice" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "open" BOOLEAN NOT NULL,
    "gasUnit" TEXT,
    "gas" TEXT NOT NULL,
    "time" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "Adjustment" (
    "id" INTEGER NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL,
    "memberId" INTEGER,
    "unit" TEXT NOT NULL,
    "amount" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "operator" TEXT NOT NULL,
    "time" BIGINT NOT NULL
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Balance" (
    "memberId" INTEGER NOT NULL,
    "unit" TEXT NOT NULL,
    "available" TEXT NOT NULL,
    "frozen" TEXT NOT NULL,
    "toReleased" TEXT NOT NULL,
    "unconfirmed" TEXT NOT NULL DEFAULT '0',
    "debt" TEXT NOT NULL DEFAULT '0',

    PRIMARY KEY ("memberId", "unit")
);
INSERT INTO "new_Balance" ("available", "frozen", "memberId", "toReleased", "unit") SELECT "available", "frozen", "memberId", "toReleased", "unit" FROM "Balance";
DROP TABLE "Balance";
ALTER TABLE "new_Balance" RENAME TO "Balance";
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE UNIQUE INDEX "DepositAddress_network_address_key" ON "DepositAddress"("network", "address");

-- CreateIndex
CREATE UNIQUE INDEX "WithdrawAddress_memberId_unit_address_key" ON "WithdrawAddress"("memberId", "unit", "address");

-- CreateIndex
CREATE UNIQUE INDEX "SimulatedTransaction_nonce_key" ON "SimulatedTransaction"("nonce");

-- CreateIndex
CREATE INDEX "SimulatedTransaction_height_idx" ON "SimulatedTransaction"("height");

-- CreateIndex
CREATE INDEX "Deposit_memberId_id_idx" ON "Deposit"("memberId");

-- CreateIndex
CREATE INDEX "Deposit_open_id_idx" ON "Deposit"("open");

-- CreateIndex
CREATE INDEX "Deposit_network_height_idx" ON "Deposit"("network", "height");

-- CreateIndex
CREATE UNIQUE INDEX "Deposit_txid_unit_position_key" ON "Deposit"("txid", "unit", "position");

-- CreateIndex
CREATE INDEX "Withdrawal_memberId_id_idx" ON "Withdrawal"("memberId");

-- CreateIndex
CREATE INDEX "Withdrawal_open_id_idx" ON "Withdrawal"("open");

-- CreateIndex
CREATE UNIQUE INDEX "Dispatch_txid_key" ON "Dispatch"("txid");

-- CreateIndex
CREATE INDEX "Dispatch_open_id_idx" ON "Dispatch"("open");

-- CreateIndex
CREATE INDEX "Dispatch_network_sender_nonce_idx" ON "Dispatch"("network", "sender", "nonce");
