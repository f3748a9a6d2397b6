-- CreateTable
CREATE TABLE "CatalogueImport" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "operator" TEXT NOT NULL,
    "fileName" TEXT NOT NULL,
    "fileBytes" INTEGER NOT NULL,
    "receivedBytes" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "run" INTEGER NOT NULL,
    "percent" INTEGER NOT NULL,
    "options" TEXT NOT NULL,
    "layout" TEXT,
    "report" TEXT,
    "failure" TEXT,
    "createdTime" BIGINT NOT NULL,
    "aliveTime" BIGINT NOT NULL
);
