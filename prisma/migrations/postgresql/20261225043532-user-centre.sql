-- CreateEnum
CREATE TYPE "VerificationKind" AS ENUM ('PERSONAL', 'BUSINESS');

-- CreateEnum
CREATE TYPE "ApplicationStatus" AS ENUM ('REVIEWING', 'VERIFIED', 'FAILED');

-- CreateEnum
CREATE TYPE "PaymentAccountMethod" AS ENUM ('BANK', 'ALIPAY', 'WECHAT');

-- CreateTable
CREATE TABLE "Verification" (
    "id" SERIAL NOT NULL,
    "memberId" INTEGER NOT NULL,
    "kind" "VerificationKind" NOT NULL,
    "attempt" INTEGER NOT NULL,
    "status" "ApplicationStatus" NOT NULL,
    "country" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "sealedNumber" TEXT NOT NULL,
    "maskedNumber" TEXT NOT NULL,
    "photos" TEXT NOT NULL,
    "reason" TEXT,
    "submittedTime" BIGINT NOT NULL,
    "decidedTime" BIGINT,

    CONSTRAINT "Verification_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PaymentAccount" (
    "memberId" INTEGER NOT NULL,
    "method" "PaymentAccountMethod" NOT NULL,
    "holder" TEXT NOT NULL,
    "sealedNumber" TEXT NOT NULL,
    "maskedNumber" TEXT NOT NULL,
    "bank" TEXT,
    "branch" TEXT,
    "qrImage" TEXT,
    "updatedTime" BIGINT NOT NULL,

    CONSTRAINT "PaymentAccount_pkey" PRIMARY KEY ("memberId","method")
);

-- CreateTable
CREATE TABLE "PostalAddress" (
    "id" SERIAL NOT NULL,
    "memberId" INTEGER NOT NULL,
    "recipient" TEXT NOT NULL,
    "phone" TEXT NOT NULL,
    "province" TEXT NOT NULL,
    "city" TEXT NOT NULL,
    "district" TEXT NOT NULL,
    "detail" TEXT NOT NULL,

    CONSTRAINT "PostalAddress_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Verification_status_id_idx" ON "Verification"("status", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Verification_memberId_kind_attempt_key" ON "Verification"("memberId", "kind", "attempt");

-- CreateIndex
CREATE INDEX "PostalAddress_memberId_idx" ON "PostalAddress"("memberId");
