import type { CorrectionPlan } from '@partbook/contracts';
import type { LotChange } from '../../../src/core/corrections/plan';
import { countOf, least, sum, type Books } from './books';
import type { Loss, Lot, Pieces } from './records';

type ByMember = Map<number, bigint>;
type Effect = Partial<Record<'lost' | 'found' | 'regraded', ByMember>>;

export const heldOf = ({ shares }: Lot) => sum([...shares.values()]);

const othersThan = (member: number, all: ByMember) => new Map([...all].filter(([other]) => other !== member));

const packOf = (books: Books, unit: string | null) => books.markets.get(`${unit}/CNY`)?.step ?? 1n;

/** Deals a pack at a time, each to whoever is furthest below their exact share. */
function deal(pieces: bigint, limits: ByMember, pack: bigint) {
  const total = sum([...limits.values()]);
  const hands = [...limits]
    .sort(([one], [other]) => one - other)
    .map(([member, limit]) => ({ member, limit, dealt: 0n }));
  const behind = ({ limit, dealt }: (typeof hands)[number]) => pieces * limit - dealt * total;
  for (let left = pieces; left > 0n;) {
    const hand = hands
      .filter(({ limit, dealt }) => dealt < limit)
      .reduce((one, other) => (behind(other) > behind(one) ? other : one));
    const some = [left, pack, hand.limit - hand.dealt].reduce(least);
    hand.dealt += some;
    left -= some;
  }
  return new Map(hands.map(({ member, dealt }) => [member, dealt]));
}

function take(pieces: bigint, from: ByMember, { consignor }: Lot, pack: bigint) {
  const own = least(pieces, from.get(consignor) ?? 0n);
  return deal(pieces - own, othersThan(consignor, from), pack).set(consignor, own);
}

function giveBack(pieces: bigint, losses: Loss[], { origin, consignor }: Lot, pack: bigint) {
  const owed: ByMember = new Map();
  for (const loss of losses.filter((one) => one.origin === origin && one.member !== consignor))
    owed.set(loss.member, (owed.get(loss.member) ?? 0n) + loss.pieces);
  const restored = least(pieces, sum([...owed.values()]));
  return deal(restored, owed, pack).set(consignor, pieces - restored);
}

function regrade(books: Books, lot: Lot, { grade, otherUnit, quantity }: LotChange): Effect | null {
  const pieces = BigInt(quantity);
  const pack = packOf(books, grade === 'A' ? lot.unit : otherUnit);
  const movable: ByMember = new Map(
    [...lot.shares].map(([member, held]) => [member, grade === 'A' ? held : held - (held % pack)]),
  );
  const isWhole = pieces % pack === 0n || (grade === 'A' && pieces === heldOf(lot));
  if (pieces === 0n || !isWhole || pieces > sum([...movable.values()])) return null;
  return { regraded: take(pieces, movable, lot, pack) };
}

function recount(books: Books, lot: Lot, { kind, quantity }: LotChange, losses: Loss[]): Effect | null {
  const change = kind === 'WRITE_OFF' ? -BigInt(quantity) : BigInt(quantity) - heldOf(lot);
  if (change === 0n || -change > heldOf(lot)) return null;
  const pack = packOf(books, lot.unit);
  const moved = change < 0n ? take(-change, lot.shares, lot, pack) : giveBack(change, losses, lot, pack);
  const loose: ByMember = new Map();
  for (const [member, pieces] of moved) {
    const left = (lot.shares.get(member) ?? 0n) + (change < 0n ? -pieces : pieces);
    if (pieces % pack !== 0n) loose.set(member, left % pack);
  }
  return { [change < 0n ? 'lost' : 'found']: moved, regraded: loose };
}

/** Those that no longer fit in `room`, oldest first. The rest use it up. */
function uncovered(lot: Lot, room: ByMember, commitments: { id: number; member: number; items: Pieces[] }[]) {
  return commitments.flatMap(({ id, member, items }) => {
    const needed = countOf(items.filter((item) => item.lot === lot));
    const free = room.get(member) ?? 0n;
    if (needed > free) return { id: String(id), memberId: member };
    room.set(member, free - needed);
    return [];
  });
}

function planOf(books: Books, change: LotChange, losses: Loss[]): CorrectionPlan | null {
  const lot = books.lots.find(({ id, status }) => id === change.lotId && status !== 'WRITTEN_OFF');
  const effect =
    lot && (change.kind === 'REGRADE' ? regrade(books, lot, change) : recount(books, lot, change, losses));
  if (!effect) return null;

  const room = new Map(lot.shares);
  const shares: CorrectionPlan['shares'] = [];
  for (const memberId of [...books.members.keys()].sort()) {
    const [held = 0n, lost = 0n, found = 0n, regraded = 0n] = [
      lot.shares,
      effect.lost,
      effect.found,
      effect.regraded,
    ].map((pieces) => pieces?.get(memberId));
    if (lost + found + regraded === 0n) continue;
    room.set(memberId, held + found - lost - regraded);
    shares.push({ memberId, held: `${held}`, lost: `${lost}`, found: `${found}`, regraded: `${regraded}` });
  }
  return {
    lotId: String(lot.id),
    before: String(heldOf(lot)),
    after: String(sum([...room.values()])),
    regraded: String(sum([...(effect.regraded?.values() ?? [])])),
    shares,
    shipments: uncovered(lot, room, books.shipments),
    asks: uncovered(
      lot,
      room,
      books.orders.toSorted((one, other) => one.id - other.id),
    ),
  };
}

/** What is left of the losses once found pieces have made the newest good. */
export function afterFinding(losses: Loss[], origin: number | undefined, { shares }: CorrectionPlan) {
  const found = new Map(shares.map((share) => [share.memberId, BigInt(share.found)]));
  const left = losses.toReversed().map((loss) => {
    const restored = loss.origin === origin ? least(loss.pieces, found.get(loss.member) ?? 0n) : 0n;
    found.set(loss.member, (found.get(loss.member) ?? 0n) - restored);
    return { ...loss, pieces: loss.pieces - restored };
  });
  return left.filter(({ pieces }) => pieces > 0n).toReversed();
}

/** Null if any of the changes is not allowed. */
export function plansOf(books: Books, changes: LotChange[]) {
  const plans: CorrectionPlan[] = [];
  let { losses } = books;
  for (const change of changes) {
    const plan = planOf(books, change, losses);
    if (!plan || plans.some(({ lotId }) => lotId === plan.lotId)) return null;
    losses = afterFinding(losses, books.originOf(change.lotId), plan);
    plans.push(plan);
  }
  return plans;
}
