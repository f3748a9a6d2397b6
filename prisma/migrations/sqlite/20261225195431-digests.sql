-- CreateTable
CREATE TABLE "TradeDigest" (
    "memberId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "lastTransferId" BIGINT NOT NULL,
    "time" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "MutedTopic" (
    "memberId" INTEGER NOT NULL,
    "topic" TEXT NOT NULL,

    PRIMARY KEY ("memberId", "topic")
);

-- Digests begin with the trades after this upgrade.
INSERT INTO "TradeDigest" ("memberId", "lastTransferId", "time")
SELECT "id", (SELECT COALESCE(MAX("id"), 0) FROM "Transfer"), 0 FROM "Member";
