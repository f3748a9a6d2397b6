import { asUnits } from '@partbook/contracts';
import { OrderBook, Side } from 'nodejs-order-book';
import { BookSide, type Entry } from '../apps/server/src/core/book/book-side';
import { planMatch } from '../apps/server/src/core/book/match';
import { asPrice } from '../apps/server/src/core/money';
import { opposite } from '../apps/server/src/core/trading/market-state';
import { median, report } from './support/figures';
import { OrderFlow, takeChosen, type Step } from './support/order-flow';

const COMMANDS = 20_000;

/** A round with a small book takes milliseconds, so it needs many before the compiler has warmed to either book. */
const CASES = [
  { resting: 1000, roundCount: 31, factor: 5 },
  { resting: 100_000, roundCount: 5, factor: 20 },
];

type AddStep = Step & { action: 'add' };
type Action = (AddStep & { id: number; textId: string }) | { action: 'cancel'; id: number; textId: string };

interface BareOrder {
  id: number;
  memberId: number;
}

interface Contender {
  apply: (action: Action) => void;
  /** The amount that rests, to show that both books did the same work. */
  restingAmount: () => number;
}

function ourBook(): Contender {
  const sides = {
    BUY: new BookSide<BareOrder>('BUY'),
    SELL: new BookSide<BareOrder>('SELL'),
  };
  const open = new Map<number, { side: BookSide<BareOrder>; entry: Entry<BareOrder> }>();
  const sizes = { baseScale: 0, amountStep: asUnits(1n) };

  function add({ id, direction, price, amount }: AddStep & { id: number }): void {
    const makers = sides[opposite(direction)];
    const limit = price === null ? null : asPrice(BigInt(price));
    const wanted = asUnits(BigInt(amount));
    const match = planMatch(makers, { memberId: id, limit, amount: wanted, amountIn: 'BASE' }, sizes);
    for (const { maker, amount: filled } of match.fills) {
      makers.reduce(maker, filled);
      if (maker.remaining === 0n) open.delete(maker.order.id);
    }
    if (limit === null || match.amount === wanted) return;
    const side = sides[direction];
    open.set(id, { side, entry: side.add({ id, memberId: id }, limit, asUnits(wanted - match.amount)) });
  }

  function cancel(id: number): void {
    const resting = open.get(id);
    resting?.side.reduce(resting.entry, resting.entry.remaining);
    open.delete(id);
  }

  return {
    apply: (action) => (action.action === 'add' ? add(action) : cancel(action.id)),
    restingAmount: () => [...open.values()].reduce((sum, { entry }) => sum + Number(entry.remaining), 0),
  };
}

function peerBook(): Contender {
  const book = new OrderBook();
  return {
    apply(action) {
      if (action.action === 'cancel') {
        book.cancel(action.textId);
        return;
      }
      const side = action.direction === 'BUY' ? Side.BUY : Side.SELL;
      if (action.price === null) book.market({ side, size: action.amount });
      else book.limit({ side, id: action.textId, size: action.amount, price: action.price });
    },
    restingAmount: () =>
      book
        .depth()
        .flat()
        .reduce((sum, [, amount]) => sum + amount, 0),
  };
}

function script(resting: number): { opening: Action[]; measured: Action[] } {
  const flow = new OrderFlow(3);
  const cancellable: number[] = [];
  let lastId = 0;
  function actionOf(step: Step): Action {
    const id = step.action === 'add' ? (lastId += 1) : (takeChosen(cancellable, step.choice) ?? 0);
    // Written out, because objects made by spreading are slow to read, and that would be timed with the books.
    if (step.action === 'cancel') return { action: 'cancel', id, textId: String(id) };
    const { direction, price, amount } = step;
    return { action: 'add', direction, price, amount, id, textId: String(id) };
  }
  function track(step: Step): Action {
    const action = actionOf(step);
    if (step.action === 'add' && flow.rests(step)) cancellable.push(action.id);
    return action;
  }
  return {
    opening: Array.from({ length: resting }, () => track(flow.resting())),
    measured: Array.from({ length: COMMANDS }, () => track(flow.next())),
  };
}

function measure(
  contender: Contender,
  opening: Action[],
  measured: Action[],
): { rate: number; restingAmount: number } {
  for (const action of opening) contender.apply(action);
  const start = performance.now();
  for (const action of measured) contender.apply(action);
  return {
    rate: (1000 * measured.length) / (performance.now() - start),
    restingAmount: contender.restingAmount(),
  };
}

/** The book alone, with no ledger, in turns with nodejs-order-book on the same commands. */
export function benchBook(): void {
  for (const { resting, roundCount, factor } of CASES) {
    const { opening, measured } = script(resting);
    const rounds = Array.from({ length: roundCount }, () => ({
      ours: measure(ourBook(), opening, measured),
      peer: measure(peerBook(), opening, measured),
    }));
    if (rounds.some(({ ours, peer }) => ours.restingAmount !== peer.restingAmount))
      throw new Error('The books disagree');
    const ourRate = median(rounds.map(({ ours }) => ours.rate));
    const peerRate = median(rounds.map(({ peer }) => peer.rate));
    report(`${resting} resting, our commands a second`, ourRate);
    report(`${resting} resting, nodejs-order-book's`, peerRate);
    report(`${resting} resting, times faster`, ourRate / peerRate, { atLeast: factor });
  }
}
