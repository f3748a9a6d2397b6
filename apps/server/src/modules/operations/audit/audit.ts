import { DEFAULT_CURRENCY, type AuditReport } from '@partbook/contracts';
import { marketFromRow } from '../../../mappers/trading';
import type { Database } from '../../../platform/database/database';
import { Tally } from '../../shared/tally';
import type { AuditContext } from './audit-context';
import { checkClaims } from './check-claims';
import { checkDecisions } from './check-decisions';
import { checkFunding } from './check-funding';
import { checkLedger } from './check-ledger';
import { checkOrders, checkTrades } from './check-orders';
import { checkPurchases } from './check-purchases';
import { checkStorage } from './check-storage';
import { checkWarehouse } from './check-warehouse';

const PROBLEMS_LISTED = 200;

/** The ledger comes last, because it compares balances with what the others have added up. */
const CHECKS = [
  checkOrders,
  checkTrades,
  checkFunding,
  checkWarehouse,
  checkPurchases,
  checkStorage,
  checkClaims,
  checkDecisions,
  checkLedger,
];

/** Recomputes the books from the tables alone, in one snapshot, while trading carries on. */
export function runAudit(database: Database): Promise<AuditReport> {
  return database.longSnapshot(async (queries) => {
    const problems: string[] = [];
    let unlisted = 0;
    const parts = await queries.asset.findMany({ where: { kind: 'PART' }, select: { unit: true } });
    const currency = await queries.asset.findFirst({ where: { isSiteCurrency: true } });
    const audit: AuditContext = {
      queries,
      currency: currency?.unit ?? DEFAULT_CURRENCY,
      markets: new Map((await queries.market.findMany()).map((row) => [row.symbol, marketFromRow(row)])),
      parts: new Set(parts.map(({ unit }) => unit)),
      holds: new Tally(),
      movements: new Tally(),
      report(problem) {
        if (problems.length < PROBLEMS_LISTED) problems.push(problem);
        else unlisted += 1;
      },
    };
    try {
      for (const check of CHECKS) await check(audit);
    } catch (error) {
      // This is how BigInt refuses a text. The sums that remain would all be wrong, so the audit ends here.
      if (!(error instanceof SyntaxError)) throw error;
      problems.push(`A stored amount is not a whole number: ${error.message}`);
    }
    if (unlisted > 0) problems.push(`And ${unlisted} more`);
    return { ok: problems.length === 0, problems };
  });
}
