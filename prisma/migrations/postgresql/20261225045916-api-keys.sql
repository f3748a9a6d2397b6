-- CreateEnum
CREATE TYPE "ApiKeyScope" AS ENUM ('READ', 'TRADE');

-- CreateTable
CREATE TABLE "ApiKey" (
    "id" SERIAL NOT NULL,
    "memberId" INTEGER NOT NULL,
    "label" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "sealedSecret" TEXT NOT NULL,
    "scope" "ApiKeyScope" NOT NULL,
    "allowedAddresses" TEXT NOT NULL,
    "createdTime" BIGINT NOT NULL,

    CONSTRAINT "ApiKey_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "ApiKey_key_key" ON "ApiKey"("key");

-- CreateIndex
CREATE INDEX "ApiKey_memberId_idx" ON "ApiKey"("memberId");
