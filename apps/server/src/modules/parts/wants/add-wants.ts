import {
  canonicalDecimal,
  DAY_MS,
  isName,
  LIMITS,
  type AddedWants,
  type NewWant,
  type NewWants,
  type Want,
  type WantLine,
} from '@partbook/contracts';
import type { Prisma } from '@partbook/prisma/sqlite';
import { AppError } from '../../../platform/app-error';
import type { Queries } from '../../../platform/database/database';
import { lastIdOf } from '../../../platform/database/last-id';
import { withMemberLock } from '../../../platform/database/member-lock';
import { chunksOf, nextSlice } from '../../../platform/time-slices';
import { sha256 } from '../../../platform/tokens';
import { requireAllowed } from '../../accounts/members/restrictions';
import type { Services } from '../../services';
import { looseKey } from '../catalogue/keys';
import { readWant } from './my-wants';
import { nameOfWant } from './naming';
import { isOpenAt } from './open-wants';

/** Orders wait for a transaction on SQLite, so a list takes many short ones. */
const LINES_A_TRANSACTION = 50;

type NewRow = Prisma.WantCreateManyInput;
type LineColumns = Pick<
  NewRow,
  | 'partKey'
  | 'mpn'
  | 'manufacturer'
  | 'searchText'
  | 'parameters'
  | 'quantity'
  | 'remaining'
  | 'minDateCode'
  | 'targetPrice'
>;

/** What the wants of one request share. */
type Request = Omit<NewRow, keyof LineColumns | 'position'> & { time: number };

export async function addWant(
  services: Services,
  memberId: number,
  { requestId, ...line }: NewWant,
): Promise<Want> {
  await addWants(services, memberId, { requestId, lines: [line] });
  return readWant(services, { memberId, requestId });
}

/** A repeat stores only the lines that are missing, so it also finishes a list that a crash cut short. */
export async function addWants(
  services: Services,
  memberId: number,
  { lines, quoteId, requestId }: NewWants,
): Promise<AddedWants> {
  const { database, clock } = services;
  await requireAllowed(services, memberId, 'askForParts');
  const time = clock.now();
  const request: Request = {
    memberId,
    requestId,
    quoteId,
    fingerprint: sha256(JSON.stringify([quoteId, lines])),
    afterOrderId: quoteId === undefined ? 0 : await lastIdOf(database.prisma.order),
    isNew: true,
    time,
    endTime: time + LIMITS.wantDays * DAY_MS,
  };

  let added = 0;
  for (const chunk of chunksOf(lines, LINES_A_TRANSACTION)) {
    await nextSlice();
    const rows = chunk.map((line, index) => ({ ...request, ...columnsOf(line), position: added + index }));
    const stored = await withMemberLock(database, memberId, (queries) => store(queries, request, rows));
    added += stored;
    if (stored < chunk.length) break;
  }
  if (added > 0) return { added, leftOut: lines.length - added };
  throw new AppError('OUT_OF_LIMITS', {
    message: { key: 'tooManyWants', values: { limit: LIMITS.openWants } },
  });
}

function columnsOf(line: WantLine): LineColumns {
  const { partKey, mpn, parameters } = nameOfWant(line);
  const { quantity, minDateCode, targetPrice } = line;
  const manufacturer = isName(line.manufacturer) ? line.manufacturer : '';
  return {
    partKey,
    mpn,
    manufacturer,
    searchText: `${looseKey(mpn)} ${looseKey(manufacturer)}`,
    parameters: parameters && JSON.stringify(parameters),
    quantity,
    remaining: quantity,
    minDateCode,
    targetPrice: targetPrice && canonicalDecimal(targetPrice),
  };
}

/** Returns how many of the rows are stored now. They are always the first ones. */
async function store({ want }: Queries, request: Request, rows: NewRow[]): Promise<number> {
  const { memberId, requestId, quoteId, fingerprint, time } = request;
  const latest = await want.findFirst({ where: { memberId, requestId }, orderBy: { position: 'desc' } });
  if (latest && latest.fingerprint !== fingerprint) throw new AppError('ID_REUSED');
  const missing = rows.filter(({ position }) => position > (latest?.position ?? -1));
  if (missing.length === 0) return rows.length;

  const open = { memberId, ...isOpenAt(time) };
  if (quoteId) {
    // One line of a quote may be asked for by itself, and must not end another with other ratings or another maker.
    const same = missing.map(({ partKey, searchText }) => ({ partKey, searchText }));
    await want.updateMany({
      where: { ...open, quoteId, requestId: { not: requestId }, OR: same },
      data: { status: 'REPLACED', endTime: time },
    });
  }
  const room = Math.max(0, LIMITS.openWants - (await want.count({ where: open })));
  const { count } = await want.createMany({ data: missing.slice(0, room) });
  return rows.length - missing.length + count;
}
