-- CreateEnum
CREATE TYPE "Grade" AS ENUM ('A', 'B');

-- CreateTable
CREATE TABLE "CatalogueHead" (
    "id" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,

    CONSTRAINT "CatalogueHead_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Maker" (
    "id" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "nameZh" TEXT NOT NULL,
    "aliases" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,

    CONSTRAINT "Maker_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Part" (
    "id" SERIAL NOT NULL,
    "makerId" INTEGER NOT NULL,
    "mpn" TEXT NOT NULL,
    "mpnKey" TEXT NOT NULL,
    "genreZh" TEXT NOT NULL,
    "genreEn" TEXT NOT NULL,
    "package" TEXT NOT NULL,
    "descriptionZh" TEXT NOT NULL,
    "descriptionEn" TEXT NOT NULL,
    "datasheet" TEXT NOT NULL,
    "packSize" INTEGER,
    "distributorCodes" TEXT NOT NULL,
    "hidden" BOOLEAN NOT NULL,
    "revision" INTEGER NOT NULL,

    CONSTRAINT "Part_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Listing" (
    "unit" TEXT NOT NULL,
    "partId" INTEGER NOT NULL,
    "grade" "Grade" NOT NULL,
    "revision" INTEGER NOT NULL,

    CONSTRAINT "Listing_pkey" PRIMARY KEY ("unit")
);

-- CreateIndex
CREATE INDEX "Part_revision_idx" ON "Part"("revision");

-- CreateIndex
CREATE UNIQUE INDEX "Part_makerId_mpnKey_key" ON "Part"("makerId", "mpnKey");

-- CreateIndex
CREATE INDEX "Listing_revision_idx" ON "Listing"("revision");

-- CreateIndex
CREATE UNIQUE INDEX "Listing_partId_grade_key" ON "Listing"("partId", "grade");
