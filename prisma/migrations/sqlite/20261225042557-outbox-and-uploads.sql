-- CreateTable
CREATE TABLE "Notification" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "jobId" TEXT NOT NULL,
    "memberId" INTEGER NOT NULL,
    "message" TEXT NOT NULL,
    "time" BIGINT NOT NULL,
    "read" BOOLEAN NOT NULL DEFAULT false
);

-- CreateTable
CREATE TABLE "Alert" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "jobId" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "time" BIGINT NOT NULL,
    "dismissed" BOOLEAN NOT NULL DEFAULT false
);

-- CreateTable
CREATE TABLE "InboxMessage" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "jobId" TEXT NOT NULL,
    "recipient" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "code" TEXT,
    "time" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "Job" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "type" TEXT NOT NULL,
    "payload" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "attempts" INTEGER NOT NULL,
    "dueTime" BIGINT NOT NULL,
    "lastError" TEXT
);

-- CreateTable
CREATE TABLE "Upload" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "memberId" INTEGER,
    "isPublic" BOOLEAN NOT NULL,
    "contentType" TEXT NOT NULL,
    "createdTime" BIGINT NOT NULL
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Member" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "username" TEXT NOT NULL,
    "usernameKey" TEXT NOT NULL,
    "email" TEXT,
    "phone" TEXT,
    "passwordHash" TEXT,
    "fundPasswordHash" TEXT,
    "language" TEXT NOT NULL DEFAULT 'zh',
    "createdTime" BIGINT NOT NULL
);
INSERT INTO "new_Member" ("createdTime", "email", "fundPasswordHash", "id", "passwordHash", "phone", "username", "usernameKey") SELECT "createdTime", "email", "fundPasswordHash", "id", "passwordHash", "phone", "username", "usernameKey" FROM "Member";
DROP TABLE "Member";
ALTER TABLE "new_Member" RENAME TO "Member";
CREATE UNIQUE INDEX "Member_usernameKey_key" ON "Member"("usernameKey");
CREATE UNIQUE INDEX "Member_email_key" ON "Member"("email");
CREATE UNIQUE INDEX "Member_phone_key" ON "Member"("phone");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE UNIQUE INDEX "Notification_jobId_key" ON "Notification"("jobId");

-- CreateIndex
CREATE INDEX "Notification_memberId_id_idx" ON "Notification"("memberId");

-- CreateIndex
CREATE UNIQUE INDEX "Alert_jobId_key" ON "Alert"("jobId");

-- CreateIndex
CREATE INDEX "Alert_dismissed_id_idx" ON "Alert"("dismissed");

-- CreateIndex
CREATE UNIQUE INDEX "InboxMessage_jobId_key" ON "InboxMessage"("jobId");

-- CreateIndex
CREATE INDEX "InboxMessage_recipient_id_idx" ON "InboxMessage"("recipient");

-- CreateIndex
CREATE INDEX "Job_status_dueTime_idx" ON "Job"("status", "dueTime");

-- CreateIndex
CREATE INDEX "Upload_memberId_createdTime_idx" ON "Upload"("memberId", "createdTime");
