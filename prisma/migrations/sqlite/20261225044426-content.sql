-- CreateTable
CREATE TABLE "Article" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "kind" TEXT NOT NULL,
    "category" TEXT,
    "position" INTEGER NOT NULL,
    "titleZh" TEXT NOT NULL,
    "titleEn" TEXT NOT NULL,
    "bodyZh" TEXT NOT NULL,
    "bodyEn" TEXT NOT NULL,
    "published" BOOLEAN NOT NULL,
    "time" BIGINT,
    "updatedTime" BIGINT NOT NULL
);

-- CreateIndex
CREATE INDEX "Article_kind_published_time_idx" ON "Article"("kind", "published", "time");
