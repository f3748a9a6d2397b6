-- AlterTable
ALTER TABLE "WriterHead" ADD COLUMN     "holder" TEXT,
ADD COLUMN     "leaseEnd" BIGINT;
