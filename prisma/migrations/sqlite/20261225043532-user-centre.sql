-- CreateTable
CREATE TABLE "Verification" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "memberId" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "attempt" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "country" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "sealedNumber" TEXT NOT NULL,
    "maskedNumber" TEXT NOT NULL,
    "photos" TEXT NOT NULL,
    "reason" TEXT,
    "submittedTime" BIGINT NOT NULL,
    "decidedTime" BIGINT
);

-- CreateTable
CREATE TABLE "PaymentAccount" (
    "memberId" INTEGER NOT NULL,
    "method" TEXT NOT NULL,
    "holder" TEXT NOT NULL,
    "sealedNumber" TEXT NOT NULL,
    "maskedNumber" TEXT NOT NULL,
    "bank" TEXT,
    "branch" TEXT,
    "qrImage" TEXT,
    "updatedTime" BIGINT NOT NULL,

    PRIMARY KEY ("memberId", "method")
);

-- CreateTable
CREATE TABLE "PostalAddress" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "memberId" INTEGER NOT NULL,
    "recipient" TEXT NOT NULL,
    "phone" TEXT NOT NULL,
    "province" TEXT NOT NULL,
    "city" TEXT NOT NULL,
    "district" TEXT NOT NULL,
    "detail" TEXT NOT NULL
);

-- CreateIndex
CREATE INDEX "Verification_status_id_idx" ON "Verification"("status");

-- CreateIndex
CREATE UNIQUE INDEX "Verification_memberId_kind_attempt_key" ON "Verification"("memberId", "kind", "attempt");

-- CreateIndex
CREATE INDEX "PostalAddress_memberId_idx" ON "PostalAddress"("memberId");
