-- CreateEnum
CREATE TYPE "JobStatus" AS ENUM ('PENDING', 'DONE', 'FAILED');

-- AlterTable
ALTER TABLE "Member" ADD COLUMN     "language" TEXT NOT NULL DEFAULT 'zh';

-- CreateTable
CREATE TABLE "Notification" (
    "id" SERIAL NOT NULL,
    "jobId" TEXT NOT NULL,
    "memberId" INTEGER NOT NULL,
    "message" TEXT NOT NULL,
    "time" BIGINT NOT NULL,
    "read" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Notification_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Alert" (
    "id" SERIAL NOT NULL,
    "jobId" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "time" BIGINT NOT NULL,
    "dismissed" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Alert_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "InboxMessage" (
    "id" SERIAL NOT NULL,
    "jobId" TEXT NOT NULL,
    "recipient" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "code" TEXT,
    "time" BIGINT NOT NULL,

    CONSTRAINT "InboxMessage_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Job" (
    "id" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "payload" TEXT NOT NULL,
    "status" "JobStatus" NOT NULL,
    "attempts" INTEGER NOT NULL,
    "dueTime" BIGINT NOT NULL,
    "lastError" TEXT,

    CONSTRAINT "Job_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Upload" (
    "id" TEXT NOT NULL,
    "memberId" INTEGER,
    "isPublic" BOOLEAN NOT NULL,
    "contentType" TEXT NOT NULL,
    "createdTime" BIGINT NOT NULL,

    CONSTRAINT "Upload_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Notification_jobId_key" ON "Notification"("jobId");

-- CreateIndex
CREATE INDEX "Notification_memberId_id_idx" ON "Notification"("memberId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Alert_jobId_key" ON "Alert"("jobId");

-- CreateIndex
CREATE INDEX "Alert_dismissed_id_idx" ON "Alert"("dismissed", "id");

-- CreateIndex
CREATE UNIQUE INDEX "InboxMessage_jobId_key" ON "InboxMessage"("jobId");

-- CreateIndex
CREATE INDEX "InboxMessage_recipient_id_idx" ON "InboxMessage"("recipient", "id");

-- CreateIndex
CREATE INDEX "Job_status_dueTime_idx" ON "Job"("status", "dueTime");

-- CreateIndex
CREATE INDEX "Upload_memberId_createdTime_idx" ON "Upload"("memberId", "createdTime");
