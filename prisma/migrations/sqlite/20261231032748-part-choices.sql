-- CreateTable
CREATE TABLE "PartChoice" (
    "memberId" INTEGER NOT NULL,
    "key" TEXT NOT NULL,
    "partId" INTEGER NOT NULL,
    "time" BIGINT NOT NULL,

    PRIMARY KEY ("memberId", "key")
);
