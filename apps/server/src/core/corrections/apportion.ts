import { lesser } from '../money';

/** By member. */
export type Portions = Map<number, bigint>;

export function totalPortion(portions: Portions): bigint {
  return [...portions.values()].reduce((total, pieces) => total + pieces, 0n);
}

/**
 * Divides pieces in proportion to `limits`, which together cover them. Each member gets the whole packs of their
 * exact share, and what is left goes a pack at a time by largest remainder, then by lowest id. So at most one
 * member's portion ends in part of a pack.
 */
export function proRata(pieces: bigint, limits: Portions, packSize: bigint): Portions {
  const portions: Portions = new Map();
  if (pieces === 0n) return portions;
  const divisor = totalPortion(limits) * packSize;
  const members = Array.from(limits, ([memberId, limit]) => ({
    memberId,
    limit,
    whole: ((pieces * limit) / divisor) * packSize,
    remainder: (pieces * limit) % divisor,
  }));
  members.sort((left, right) => Number(right.remainder - left.remainder) || left.memberId - right.memberId);

  let left = members.reduce((rest, { whole }) => rest - whole, pieces);
  for (const { memberId, limit, whole } of members) {
    const extra = lesser(left, lesser(packSize, limit - whole));
    left -= extra;
    if (whole + extra > 0n) portions.set(memberId, whole + extra);
  }
  return portions;
}

function without(portions: Portions, memberId: number): Portions {
  return new Map([...portions].filter(([other]) => other !== memberId));
}

/** Takes pieces from the consignor first, and then from the other holders pro rata. */
export function takeFromHolders(
  pieces: bigint,
  holdings: Portions,
  consignorId: number,
  packSize: bigint,
): Portions {
  const own = lesser(pieces, holdings.get(consignorId) ?? 0n);
  const taken = proRata(pieces - own, without(holdings, consignorId), packSize);
  return own > 0n ? taken.set(consignorId, own) : taken;
}

/** The reverse: found pieces first make good the other holders' losses, and the rest are the consignor's. */
export function giveToLosers(
  pieces: bigint,
  losses: Portions,
  consignorId: number,
  packSize: bigint,
): Portions {
  const others = without(losses, consignorId);
  const restored = lesser(pieces, totalPortion(others));
  const given = proRata(restored, others, packSize);
  return restored < pieces ? given.set(consignorId, pieces - restored) : given;
}
