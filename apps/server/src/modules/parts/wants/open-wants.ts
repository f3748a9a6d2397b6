import { comparableWeek, parseUnits, PART_PRICE_SCALE, type PassiveParameters } from '@partbook/contracts';
import type { Prisma, Want as WantRow } from '@partbook/prisma/sqlite';
import { findByKeys, scanByKey } from '../../../platform/database/scan';
import { chunksOf } from '../../../platform/time-slices';
import type { Services } from '../../services';
import { makerKeys } from '../catalogue/keys';

const KEYS_A_QUERY = 400;

/** A want, with its conditions read once for all the asks that it is compared with. */
export interface OpenWant extends WantRow {
  makerKeys: string[];
  requirements: PassiveParameters | null;
  minWeek: number | null;
  /** With a part price's decimals. */
  maxPrice: bigint | null;
}

export function isOpenAt(now: number): Prisma.WantWhereInput {
  return { status: 'OPEN', endTime: { gt: now } };
}

export function withConditions(row: WantRow): OpenWant {
  return {
    ...row,
    makerKeys: makerKeys(row.manufacturer),
    requirements: row.parameters === null ? null : (JSON.parse(row.parameters) as PassiveParameters),
    minWeek: row.minDateCode === null ? null : comparableWeek(row.minDateCode),
    maxPrice: row.targetPrice === null ? null : parseUnits(row.targetPrice, PART_PRICE_SCALE),
  };
}

/** Oldest first. A suspended member cannot buy, so their wants count for nothing meanwhile. */
export async function* scanOpenWants(
  { database: { prisma }, clock }: Services,
  filter: Prisma.WantWhereInput = {},
): AsyncGenerator<OpenWant[]> {
  const chunks = scanByKey<'id', number, WantRow>('id', 0, ({ where, ...chunk }) =>
    prisma.want.findMany({ where: { AND: [where, filter, isOpenAt(clock.now())] }, ...chunk }),
  );
  for await (const rows of chunks) {
    const suspensions = await findByKeys(
      rows.map(({ memberId }) => memberId),
      (ids) => prisma.accountStatus.findMany({ where: { memberId: { in: ids }, suspended: true } }),
    );
    const suspended = new Set(suspensions.map(({ memberId }) => memberId));
    yield rows.filter(({ memberId }) => !suspended.has(memberId)).map(withConditions);
  }
}

export async function* scanWantsOfKeys(
  services: Services,
  keys: string[],
  filter: Prisma.WantWhereInput = {},
): AsyncGenerator<OpenWant[]> {
  for (const chunk of chunksOf([...new Set(keys)], KEYS_A_QUERY))
    yield* scanOpenWants(services, { ...filter, partKey: { in: chunk } });
}

export async function readWantsByKey(
  services: Services,
  keys: string[],
  filter?: Prisma.WantWhereInput,
): Promise<Map<string, OpenWant[]>> {
  const byKey = new Map<string, OpenWant[]>();
  for await (const wants of scanWantsOfKeys(services, keys, filter)) {
    for (const want of wants) addTo(byKey, want.partKey, want);
  }
  return byKey;
}

export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}
