-- AlterTable
ALTER TABLE "Member" ADD COLUMN     "country" TEXT,
ADD COLUMN     "invitationCode" TEXT,
ADD COLUMN     "inviterId" INTEGER;

-- CreateTable
CREATE TABLE "Attempt" (
    "key" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "windowEndTime" BIGINT NOT NULL,

    CONSTRAINT "Attempt_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "Code" (
    "key" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "tries" INTEGER NOT NULL,
    "expiresTime" BIGINT NOT NULL,

    CONSTRAINT "Code_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "AccountLink" (
    "tokenHash" TEXT NOT NULL,
    "memberId" INTEGER,
    "expiresTime" BIGINT NOT NULL,

    CONSTRAINT "AccountLink_pkey" PRIMARY KEY ("tokenHash")
);

-- CreateTable
CREATE TABLE "Authenticator" (
    "owner" TEXT NOT NULL,
    "sealedSeed" TEXT NOT NULL,
    "confirmed" BOOLEAN NOT NULL,
    "lastStep" INTEGER NOT NULL,

    CONSTRAINT "Authenticator_pkey" PRIMARY KEY ("owner")
);

-- CreateTable
CREATE TABLE "RecoveryCode" (
    "owner" TEXT NOT NULL,
    "digest" TEXT NOT NULL,

    CONSTRAINT "RecoveryCode_pkey" PRIMARY KEY ("owner","digest")
);

-- CreateIndex
CREATE INDEX "Attempt_windowEndTime_idx" ON "Attempt"("windowEndTime");

-- CreateIndex
CREATE UNIQUE INDEX "Member_invitationCode_key" ON "Member"("invitationCode");

-- CreateIndex
CREATE INDEX "Member_inviterId_idx" ON "Member"("inviterId");
