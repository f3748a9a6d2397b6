-- CreateTable
CREATE TABLE "WriterHead" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "epoch" INTEGER NOT NULL,
    "commitNumber" BIGINT NOT NULL,
    "time" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "Receipt" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "fingerprint" TEXT NOT NULL,
    "subjectId" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Asset" (
    "unit" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "scale" INTEGER NOT NULL,
    "minDeposit" TEXT NOT NULL,
    "minWithdraw" TEXT NOT NULL,
    "minFee" TEXT NOT NULL,
    "maxFee" TEXT NOT NULL,
    "autoWithdrawBelow" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Standing" (
    "memberId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "verified" BOOLEAN NOT NULL,
    "suspended" BOOLEAN NOT NULL,
    "securityChangedTime" BIGINT
);

-- CreateTable
CREATE TABLE "Balance" (
    "memberId" INTEGER NOT NULL,
    "unit" TEXT NOT NULL,
    "available" TEXT NOT NULL,
    "frozen" TEXT NOT NULL,
    "toReleased" TEXT NOT NULL,

    PRIMARY KEY ("memberId", "unit")
);

-- CreateTable
CREATE TABLE "Transfer" (
    "id" INTEGER NOT NULL PRIMARY KEY,
    "fromOwner" INTEGER NOT NULL,
    "fromPurpose" TEXT NOT NULL,
    "toOwner" INTEGER NOT NULL,
    "toPurpose" TEXT NOT NULL,
    "unit" TEXT NOT NULL,
    "amount" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "reference" TEXT NOT NULL,
    "time" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "Member" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "username" TEXT NOT NULL,
    "usernameKey" TEXT NOT NULL,
    "email" TEXT,
    "phone" TEXT,
    "passwordHash" TEXT,
    "fundPasswordHash" TEXT,
    "createdTime" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "Session" (
    "tokenHash" TEXT NOT NULL PRIMARY KEY,
    "memberId" INTEGER NOT NULL,
    "lastSeenTime" BIGINT NOT NULL,
    "ended" BOOLEAN NOT NULL DEFAULT false,
    CONSTRAINT "Session_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Favourite" (
    "memberId" INTEGER NOT NULL,
    "symbol" TEXT NOT NULL,

    PRIMARY KEY ("memberId", "symbol"),
    CONSTRAINT "Favourite_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Setting" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Market" (
    "symbol" TEXT NOT NULL PRIMARY KEY,
    "base" TEXT NOT NULL,
    "quote" TEXT NOT NULL,
    "baseScale" INTEGER NOT NULL,
    "quoteScale" INTEGER NOT NULL,
    "priceScale" INTEGER NOT NULL,
    "amountScale" INTEGER NOT NULL,
    "amountStep" TEXT NOT NULL,
    "makerFee" TEXT NOT NULL,
    "takerFee" TEXT NOT NULL,
    "minAmount" TEXT,
    "maxAmount" TEXT,
    "minTurnover" TEXT,
    "minSellPrice" TEXT,
    "maxSellPrice" TEXT,
    "maxBuyPrice" TEXT,
    "enableMarketBuy" BOOLEAN NOT NULL,
    "enableMarketSell" BOOLEAN NOT NULL,
    "marketBand" TEXT,
    "maxOpenOrders" INTEGER,
    "halted" BOOLEAN NOT NULL
);

-- CreateTable
CREATE TABLE "MarketHead" (
    "symbol" TEXT NOT NULL PRIMARY KEY,
    "seq" BIGINT NOT NULL,
    "lastPrice" TEXT
);

-- CreateTable
CREATE TABLE "Order" (
    "id" INTEGER NOT NULL PRIMARY KEY,
    "memberId" INTEGER NOT NULL,
    "clientOrderId" TEXT,
    "symbol" TEXT NOT NULL,
    "direction" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "timeInForce" TEXT NOT NULL,
    "price" TEXT,
    "amount" TEXT NOT NULL,
    "amountIn" TEXT NOT NULL,
    "makerFee" TEXT NOT NULL,
    "takerFee" TEXT NOT NULL,
    "tradedAmount" TEXT NOT NULL,
    "turnover" TEXT NOT NULL,
    "fee" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "open" BOOLEAN NOT NULL,
    "cancelReason" TEXT,
    "time" BIGINT NOT NULL,
    "updatedTime" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "Trade" (
    "id" INTEGER NOT NULL PRIMARY KEY,
    "symbol" TEXT NOT NULL,
    "direction" TEXT NOT NULL,
    "price" TEXT NOT NULL,
    "amount" TEXT NOT NULL,
    "turnover" TEXT NOT NULL,
    "makerOrderId" BIGINT NOT NULL,
    "takerOrderId" BIGINT NOT NULL,
    "makerId" INTEGER NOT NULL,
    "takerId" INTEGER NOT NULL,
    "makerFee" TEXT NOT NULL,
    "takerFee" TEXT NOT NULL,
    "time" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "Candle" (
    "symbol" TEXT NOT NULL,
    "resolution" TEXT NOT NULL,
    "time" BIGINT NOT NULL,
    "open" TEXT NOT NULL,
    "high" TEXT NOT NULL,
    "low" TEXT NOT NULL,
    "close" TEXT NOT NULL,
    "previousClose" TEXT,
    "volume" TEXT NOT NULL,
    "turnover" TEXT NOT NULL,
    "trades" INTEGER NOT NULL,

    PRIMARY KEY ("symbol", "resolution", "time")
);

-- CreateIndex
CREATE INDEX "Transfer_fromOwner_id_idx" ON "Transfer"("fromOwner");

-- CreateIndex
CREATE INDEX "Transfer_toOwner_id_idx" ON "Transfer"("toOwner");

-- CreateIndex
CREATE UNIQUE INDEX "Member_usernameKey_key" ON "Member"("usernameKey");

-- CreateIndex
CREATE UNIQUE INDEX "Member_email_key" ON "Member"("email");

-- CreateIndex
CREATE UNIQUE INDEX "Member_phone_key" ON "Member"("phone");

-- CreateIndex
CREATE INDEX "Session_memberId_idx" ON "Session"("memberId");

-- CreateIndex
CREATE INDEX "Order_open_memberId_id_idx" ON "Order"("open", "memberId");

-- CreateIndex
CREATE INDEX "Trade_symbol_id_idx" ON "Trade"("symbol");

-- CreateIndex
CREATE INDEX "Trade_makerOrderId_idx" ON "Trade"("makerOrderId");

-- CreateIndex
CREATE INDEX "Trade_takerOrderId_idx" ON "Trade"("takerOrderId");

-- CreateIndex
CREATE INDEX "Candle_resolution_time_idx" ON "Candle"("resolution", "time");
