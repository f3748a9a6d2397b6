-- CreateEnum
CREATE TYPE "CatalogueImportStatus" AS ENUM ('UPLOADING', 'CHECKING', 'CHECKED', 'IMPORTING', 'DONE', 'STOPPED', 'FAILED');

-- CreateTable
CREATE TABLE "CatalogueImport" (
    "id" SERIAL NOT NULL,
    "operator" TEXT NOT NULL,
    "fileName" TEXT NOT NULL,
    "fileBytes" INTEGER NOT NULL,
    "receivedBytes" INTEGER NOT NULL,
    "status" "CatalogueImportStatus" NOT NULL,
    "run" INTEGER NOT NULL,
    "percent" INTEGER NOT NULL,
    "options" TEXT NOT NULL,
    "layout" TEXT,
    "report" TEXT,
    "failure" TEXT,
    "createdTime" BIGINT NOT NULL,
    "aliveTime" BIGINT NOT NULL,

    CONSTRAINT "CatalogueImport_pkey" PRIMARY KEY ("id")
);
