-- CreateTable
CREATE TABLE "Article" (
    "id" SERIAL NOT NULL,
    "kind" TEXT NOT NULL,
    "category" TEXT,
    "position" INTEGER NOT NULL,
    "titleZh" TEXT NOT NULL,
    "titleEn" TEXT NOT NULL,
    "bodyZh" TEXT NOT NULL,
    "bodyEn" TEXT NOT NULL,
    "published" BOOLEAN NOT NULL,
    "time" BIGINT,
    "updatedTime" BIGINT NOT NULL,

    CONSTRAINT "Article_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Article_kind_published_time_idx" ON "Article"("kind", "published", "time");
