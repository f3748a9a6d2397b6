-- CreateTable
CREATE TABLE "TradeDigest" (
    "memberId" INTEGER NOT NULL,
    "lastTransferId" BIGINT NOT NULL,
    "time" BIGINT NOT NULL,

    CONSTRAINT "TradeDigest_pkey" PRIMARY KEY ("memberId")
);

-- CreateTable
CREATE TABLE "MutedTopic" (
    "memberId" INTEGER NOT NULL,
    "topic" TEXT NOT NULL,

    CONSTRAINT "MutedTopic_pkey" PRIMARY KEY ("memberId","topic")
);

-- Digests begin with the trades after this upgrade.
INSERT INTO "TradeDigest" ("memberId", "lastTransferId", "time")
SELECT "id", (SELECT COALESCE(MAX("id"), 0) FROM "Transfer"), 0 FROM "Member";
