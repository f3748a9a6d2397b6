-- AlterTable
ALTER TABLE "WriterHead" ADD COLUMN "holder" TEXT;
ALTER TABLE "WriterHead" ADD COLUMN "leaseEnd" BIGINT;
