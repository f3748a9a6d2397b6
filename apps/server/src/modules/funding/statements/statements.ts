import {
  formatUnits,
  type Page,
  type PageQuery,
  type Statement,
  type StatementBalance,
  type StatementLine,
  type StatementMonths,
} from '@partbook/contracts';
import type { Services } from '../../services';
import { monthNameAt } from '../../shared/months';
import { presentLines } from './lines';
import { MemberLedger, type UnitTotal } from './member-ledger';
import { readMonth } from './read-month';

export interface StatementQuery {
  month?: string;
  /** By default, the site's currency. */
  unit?: string;
}

export async function readStatementMonths(services: Services, memberId: number): Promise<StatementMonths> {
  const { name: current, timezone } = await readMonth(services, undefined);
  const firstTime = await new MemberLedger(services.database, memberId).firstTime();
  return { timezone, current, first: firstTime === null ? current : monthNameAt(firstTime, timezone) };
}

export async function readStatement(
  services: Services,
  memberId: number,
  query: StatementQuery,
): Promise<Statement> {
  const { unit, scale } = services.views.asset(query.unit ?? services.views.currency);
  const month = await readMonth(services, query.month);
  const ledger = new MemberLedger(services.database, memberId);
  const range = await ledger.idsOf(month);
  const opening = await ledger.balanceBefore(unit, range.gte);
  const totals = await ledger.totalsByKind(unit, range);
  const incoming = totals.reduce((sum, { amount }) => (amount > 0n ? sum + amount : sum), 0n);
  const outgoing = totals.reduce((sum, { amount }) => (amount < 0n ? sum - amount : sum), 0n);
  return {
    month: month.name,
    timezone: month.timezone,
    from: month.from,
    to: month.to,
    ...presentBalance(services, { unit, opening, incoming, outgoing }),
    totals: totals.map((total) => ({ ...total, amount: formatUnits(total.amount, scale) })),
  };
}

export async function listStatementLines(
  services: Services,
  memberId: number,
  { pageNo, pageSize, ...query }: PageQuery & StatementQuery,
): Promise<Page<StatementLine>> {
  const { database, views } = services;
  const { unit } = views.asset(query.unit ?? views.currency);
  const ledger = new MemberLedger(database, memberId);
  const range = await ledger.idsOf(await readMonth(services, query.month));
  const postings = await ledger.read(unit, range, { skip: (pageNo - 1) * pageSize, take: pageSize });
  const balance = postings[0] ? await ledger.balanceBefore(unit, postings[0].id) : 0n;
  const content = await presentLines(services, database.prisma, { memberId, unit, balance }, postings);
  return { content, totalElements: await ledger.count(unit, range), pageNo, pageSize };
}

export async function listStatementBalances(
  services: Services,
  memberId: number,
  { pageNo, pageSize, month }: PageQuery & { month?: string },
): Promise<Page<StatementBalance>> {
  const ledger = new MemberLedger(services.database, memberId);
  const range = await ledger.idsOf(await readMonth(services, month));
  const { rows, count } = await ledger.totalsByUnit(range, { skip: (pageNo - 1) * pageSize, take: pageSize });
  return {
    content: rows.map((row) => presentBalance(services, row)),
    totalElements: count,
    pageNo,
    pageSize,
  };
}

export function presentBalance(
  { views }: Services,
  { unit, opening, incoming, outgoing }: UnitTotal,
): StatementBalance {
  const figure = (units: bigint): string => formatUnits(units, views.asset(unit).scale);
  return {
    unit,
    opening: figure(opening),
    incoming: figure(incoming),
    outgoing: figure(outgoing),
    closing: figure(opening + incoming - outgoing),
  };
}
