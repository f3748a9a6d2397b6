-- CreateTable
CREATE TABLE "PartChoice" (
    "memberId" INTEGER NOT NULL,
    "key" TEXT NOT NULL,
    "partId" INTEGER NOT NULL,
    "time" BIGINT NOT NULL,

    CONSTRAINT "PartChoice_pkey" PRIMARY KEY ("memberId","key")
);
