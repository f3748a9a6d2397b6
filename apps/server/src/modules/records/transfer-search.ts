import type { Flow, RecordFilter } from '@partbook/contracts';
import type { Prisma } from '@partbook/prisma/sqlite';
import type { Queries } from '../../platform/database/database';

/** Transfer ids from `gte` up to, but not including, `lt`. */
export interface IdRange {
  gte: bigint;
  lt: bigint;
}

export interface Hit {
  id: bigint;
  flow: Flow;
}

/**
 * Finds a member's transfers. What came in and what went out each have an index of owner and id, so each is
 * read newest first from its own and the two are merged. One query with an OR would sort the whole history.
 */
export class TransferSearch {
  private readonly flows: Flow[];

  constructor(
    private readonly queries: Queries,
    private readonly memberId: number,
    private readonly filter: RecordFilter,
  ) {
    this.flows = filter.flow ? [filter.flow] : ['IN', 'OUT'];
  }

  /** The filter's period. Time has no index, but it never falls as ids rise. */
  async period(): Promise<IdRange> {
    const { from, to } = this.filter;
    const last = await this.queries.transfer.findFirst({ orderBy: { id: 'desc' }, select: { id: true } });
    const end = (last?.id ?? 0n) + 1n;
    return {
      gte: from === undefined ? 0n : await this.firstIdAfter(from - 1, end),
      lt: to === undefined ? end : await this.firstIdAfter(to, end),
    };
  }

  /** The newest part of a range that has at most `rows` of the member's transfers in each direction. */
  async newestPart(range: IdRange, rows: number): Promise<IdRange> {
    let { gte } = range;
    for (const flow of this.flows) {
      const beyond = await this.queries.transfer.findFirst({
        where: { ...this.owner(flow), id: { gte, lt: range.lt } },
        orderBy: { id: 'desc' },
        select: { id: true },
        skip: rows,
      });
      if (beyond) gte = beyond.id + 1n;
    }
    return { gte, lt: range.lt };
  }

  /** The newest matches, newest first. */
  async hits(range: IdRange, take: number): Promise<Hit[]> {
    const hits: Hit[] = [];
    for (const flow of this.flows) {
      const rows = await this.queries.transfer.findMany({
        ...this.matching(flow, range),
        select: { id: true },
        take,
      });
      for (const { id } of rows) hits.push({ id, flow });
    }
    return hits.sort((left, right) => Number(right.id - left.id)).slice(0, take);
  }

  async count(range: IdRange, cap: number): Promise<number> {
    let count = 0;
    for (const flow of this.flows) {
      if (count < cap)
        count += await this.queries.transfer.count({ ...this.matching(flow, range), take: cap - count });
    }
    return count;
  }

  private owner(flow: Flow): Prisma.TransferWhereInput {
    return flow === 'IN' ? { toOwner: this.memberId } : { fromOwner: this.memberId };
  }

  private matching(flow: Flow, id: IdRange): { where: Prisma.TransferWhereInput; orderBy: { id: 'desc' } } {
    const { unit, kind } = this.filter;
    return { where: { ...this.owner(flow), id, unit, kind }, orderBy: { id: 'desc' } };
  }

  private async firstIdAfter(time: number, end: bigint): Promise<bigint> {
    let low = 0n;
    let high = end;
    while (low < high) {
      const middle = (low + high) / 2n;
      const row = await this.queries.transfer.findFirst({
        where: { id: { gte: middle } },
        orderBy: { id: 'asc' },
        select: { time: true },
      });
      if (row && row.time <= time) low = middle + 1n;
      else high = middle;
    }
    return low;
  }
}
