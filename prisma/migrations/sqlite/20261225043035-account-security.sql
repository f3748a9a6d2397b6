-- AlterTable
ALTER TABLE "Member" ADD COLUMN "country" TEXT;
ALTER TABLE "Member" ADD COLUMN "invitationCode" TEXT;
ALTER TABLE "Member" ADD COLUMN "inviterId" INTEGER;

-- CreateTable
CREATE TABLE "Attempt" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "count" INTEGER NOT NULL,
    "windowEndTime" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "Code" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "digest" TEXT NOT NULL,
    "tries" INTEGER NOT NULL,
    "expiresTime" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "AccountLink" (
    "tokenHash" TEXT NOT NULL PRIMARY KEY,
    "memberId" INTEGER,
    "expiresTime" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "Authenticator" (
    "owner" TEXT NOT NULL PRIMARY KEY,
    "sealedSeed" TEXT NOT NULL,
    "confirmed" BOOLEAN NOT NULL,
    "lastStep" INTEGER NOT NULL
);

-- CreateTable
CREATE TABLE "RecoveryCode" (
    "owner" TEXT NOT NULL,
    "digest" TEXT NOT NULL,

    PRIMARY KEY ("owner", "digest")
);

-- CreateIndex
CREATE INDEX "Attempt_windowEndTime_idx" ON "Attempt"("windowEndTime");

-- CreateIndex
CREATE UNIQUE INDEX "Member_invitationCode_key" ON "Member"("invitationCode");

-- CreateIndex
CREATE INDEX "Member_inviterId_idx" ON "Member"("inviterId");
