-- AlterTable
ALTER TABLE "ApiKey" ADD COLUMN     "reuseClientOrderIds" BOOLEAN NOT NULL DEFAULT false;
