// The lots behind a part, for the naive exchange. It keeps every piece by itself, so nothing is ever split or added up.

export interface Lot {
  id: number;
  /** YYWW, or 0 if it is unknown. */
  week: number;
}

export interface Choice {
  lotId?: number;
  minWeek?: number;
}

export interface Piece {
  lot: Lot;
  member: number;
  /** The id of the ask that offers it, or of the stop that binds it. */
  ask: number | null;
}

export class NaiveLots {
  /** Oldest first. */
  private readonly pieces: Piece[] = [];

  add(lot: Lot, member: number, count: number) {
    this.pieces.push(...Array.from({ length: count }, () => ({ lot, member, ask: null })));
    this.pieces.sort((one, other) => one.lot.week - other.lot.week || one.lot.id - other.lot.id);
  }

  free(member: number, choice: Choice) {
    return this.pieces.filter(
      (piece) => piece.member === member && piece.ask === null && suits(piece, choice),
    );
  }

  offered(ask: number, choice: Choice = {}) {
    return this.pieces.filter((piece) => piece.ask === ask && suits(piece, choice));
  }
}

function suits({ lot }: Piece, { lotId = lot.id, minWeek = 0 }: Choice) {
  return lot.id === lotId && lot.week >= minWeek;
}

/** Such as ` 3:10 5:2`, for ten pieces of lot 3 and two of lot 5. */
export function describe(pieces: Piece[]) {
  const counts = new Map<number, number>();
  for (const { lot } of pieces) counts.set(lot.id, (counts.get(lot.id) ?? 0) + 1);
  return Array.from(counts, ([lotId, count]) => ` ${lotId}:${count}`).join('');
}
