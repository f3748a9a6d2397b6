import { expect } from 'vitest';
import { temporaryDirectory } from '../support/cli';
import { addOperator } from '../support/console';
import { openExchange, sharedExchange, test } from '../support/exchange';
import { runSql } from '../support/sql';
import { addHolder } from '../support/warehouse';

/** Leaves the tables as they were when only the ledger knew of a write-off's losses. */
const FORGET_CORRECTIONS = `
  DROP TABLE "Correction";
  DROP TABLE "CorrectionShare";
  DROP TABLE "StockTake";
  DROP INDEX "ConsignmentLine_lotId_idx";
  DROP INDEX "Lot_originId_idx";
  DROP INDEX "Lot_open_bin_idx";
  ALTER TABLE "Lot" DROP COLUMN "originId";
  DELETE FROM "Migration" WHERE name LIKE '%-corrections.sql'`;

test('the upgrade recovers who lost how many in earlier write-offs', async () => {
  const dataDir = temporaryDirectory();
  const before = await sharedExchange({ dataDir });
  await before.api.sandboxAsset({ unit: 'CNY', scale: 8 });
  const [seller, buyer] = await Promise.all([addHolder(before), addHolder(before)]);
  await seller.stock('KEPT', '5', '2412');
  const { lotId, unit } = await seller.stock('LOST', '100', '2412');
  await seller.sell(unit, '30', '2');
  await buyer.buy(unit, '30', '2');
  await before.api.sandboxQuarantineLot({ lotId });
  await before.api.sandboxEndQuarantine({ lotId, release: false, reason: 'Flood' });
  await runSql(before.running().services.database, FORGET_CORRECTIONS);
  await before.finish({ audit: false });

  const { corrections } = await addOperator(await openExchange({ dataDir, env: before.env }));
  expect((await corrections.list.query({})).content).toMatchObject([
    { id: lotId, kind: 'WRITE_OFF', lost: '100', reason: 'Flood' },
  ]);
  const { losses, isFromEarlierVersion } = await corrections.losses.query({ correctionId: lotId });
  expect(isFromEarlierVersion).toBe(true);
  expect(Object.fromEntries(losses.map(({ username, lost }) => [username, lost]))).toEqual({
    [seller.username]: '70',
    [buyer.username]: '30',
  });
});
