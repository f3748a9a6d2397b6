-- CreateTable
CREATE TABLE "SavedQuote" (
    "memberId" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "lineCount" INTEGER NOT NULL,
    "document" TEXT NOT NULL,
    "updatedTime" BIGINT NOT NULL,

    PRIMARY KEY ("memberId", "id")
);

-- CreateTable
CREATE TABLE "BomPurchase" (
    "memberId" INTEGER NOT NULL,
    "requestId" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "results" TEXT,
    "time" BIGINT NOT NULL,

    PRIMARY KEY ("memberId", "requestId")
);
