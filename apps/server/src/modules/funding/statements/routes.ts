import { statementEndpoints } from '@partbook/contracts';
import { implement, type Route } from '../../../platform/http/routes';
import type { Services } from '../../services';
import { exportBalances } from './export-balances';
import { exportStatement } from './export-statement';
import { listStatementBalances, listStatementLines, readStatement, readStatementMonths } from './statements';

export function statementRoutes(services: Services): Route[] {
  return implement(statementEndpoints, {
    statementMonths: (_input, { memberId }) => readStatementMonths(services, memberId),
    statement: (query, { memberId }) => readStatement(services, memberId, query),
    statementLines: (query, { memberId }) => listStatementLines(services, memberId, query),
    exportStatement: (query, { memberId, language }) =>
      exportStatement(services, { memberId, language }, query),
    statementBalances: (query, { memberId }) => listStatementBalances(services, memberId, query),
    exportStatementBalances: ({ month }, call) => exportBalances(services, call, month),
  });
}
