import {
  canonicalDecimal,
  formatUnits,
  LIMITS,
  parseUnits,
  translate,
  type ErrorName,
  type Language,
  type Message,
  type BidResult,
  type Bids,
  type OrderedLine,
} from '@partbook/contracts';
import { readUnits } from '../../../core/money';
import {
  figuresOf,
  readLineFigures,
  refuseCostOverrun,
  refuseRepeatedLine,
} from '../../../core/purchases/lines';
import { AppError } from '../../../platform/app-error';
import { isUniqueViolation } from '../../../platform/database/database';
import { chunksOf, forEachInSlices, mapInSlices } from '../../../platform/time-slices';
import { sha256 } from '../../../platform/tokens';
import { refusalError } from '../../../writer/command-sender';
import { requireAllowed } from '../../accounts/members/restrictions';
import type { Services } from '../../services';
import { nameParts } from '../../shared/name-parts';
import { orderIdOfClientId, placeOrder } from '../../trading/orders/trading';
import { sendBulkCommands } from '../part-lists/bulk-work';

/** Other members' orders wait for the commit that these share. */
const ORDERS_IN_FLIGHT = 25;

/** GTC orders stay as bids. IOC ones only finish a purchase that began before purchases were one command. */
interface LineOrders extends Pick<Bids, 'requestId' | 'maxCost'> {
  lines: Line[];
  memberId: number;
  timeInForce: 'IOC' | 'GTC';
}

type Line = Pick<Bids['lines'][number], 'symbol' | 'amount' | 'price'>;
type LineResult = Omit<OrderedLine, 'message'> & { error: ErrorName | null; message: Message | null };

/** Places one order for each line. A repeat finishes what was cut short, and otherwise gives the first result. */
export async function orderLines(
  services: Services,
  request: LineOrders,
  language: Language,
): Promise<BidResult> {
  const { memberId, requestId } = request;
  const { bomPurchase } = services.database.prisma;
  const stored = await begin(services, request);
  const lines: LineResult[] = stored === null ? await placeOrders(services, request) : JSON.parse(stored);
  if (stored === null) {
    const data = { results: JSON.stringify(lines) };
    await bomPurchase.updateMany({ where: { memberId, requestId, results: null }, data });
  }

  const { scale } = services.views.asset(services.views.currency);
  let total = 0n;
  const presented = await mapInSlices(lines, (line) => {
    total += (parseUnits(line.cost, scale) ?? 0n) + (parseUnits(line.fee, scale) ?? 0n);
    return {
      ...line,
      message: line.message && translate(nameParts(services, line.message, language), language),
    };
  });
  return { lines: presented, total: formatUnits(total, scale) };
}

/** Records the request, or finds its earlier record. Returns the results if there are any yet. */
async function begin(services: Services, request: LineOrders): Promise<string | null> {
  const { memberId, requestId, timeInForce, lines } = request;
  const { bomPurchase, purchase } = services.database.prisma;
  const terms = await mapInSlices(lines, ({ symbol, amount, price }) => [
    symbol,
    canonicalDecimal(amount),
    canonicalDecimal(price),
  ]);
  const fingerprint = sha256(JSON.stringify([timeInForce, terms]));

  // Read before the record: a twin request records itself before it spends anything.
  const spendable = await spendableOf(services, memberId);
  const where = { memberId_requestId: { memberId, requestId } };
  const earlier = await bomPurchase.findUnique({ where });
  if (earlier && earlier.fingerprint !== fingerprint) throw new AppError('ID_REUSED');
  if (earlier) return earlier.results;
  if (await purchase.findUnique({ where })) throw new AppError('ID_REUSED');

  await checkLines(services, request);
  const mostCost = sum(await mapInSlices(lines, (line) => mostCostOf(services, line)));
  const overrun = costOverrunError(services, request, mostCost);
  if (overrun) throw overrun;
  await requireAllowed(services, memberId, 'trade');
  if (mostCost > spendable) throw new AppError('INSUFFICIENT_FUNDS');
  try {
    await bomPurchase.create({ data: { memberId, requestId, fingerprint, time: services.clock.now() } });
    return null;
  } catch (error) {
    if (isUniqueViolation(error)) return begin(services, request);
    throw error;
  }
}

async function spendableOf({ database, views }: Services, memberId: number): Promise<bigint> {
  const where = { memberId_unit: { memberId, unit: views.currency } };
  return BigInt((await database.prisma.balance.findUnique({ where }))?.available ?? 0);
}

/** Checks every line before any is ordered. */
function checkLines({ views }: Services, { lines }: LineOrders): Promise<void> {
  const seen = new Set<string>();
  return forEachInSlices(lines, (line, position) => {
    const field = `lines.${position}`;
    const { rules } = views.market(line.symbol);
    const figures = readLineFigures(field, line, rules, views.asset(rules.base));
    if (!figures.ok) throw refusalError(figures);
    if (seen.has(line.symbol)) throw refusalError(refuseRepeatedLine(field, line.symbol));
    seen.add(line.symbol);
  });
}

/** What a line would freeze at today's fees. */
function mostCostOf({ views }: Services, line: Line): bigint {
  return figuresOf(line, views.market(line.symbol).rules).maxCost;
}

function sum(amounts: bigint[]): bigint {
  return amounts.reduce((total, amount) => total + amount, 0n);
}

/** The refusal for lines that would now freeze more than the buyer confirmed. */
function costOverrunError(services: Services, { maxCost }: LineOrders, total: bigint): AppError | null {
  if (maxCost === undefined) return null;
  const { scale } = services.views.asset(services.views.currency);
  const confirmed = readUnits('maxCost', maxCost, scale);
  if (!confirmed.ok) throw refusalError(confirmed);
  return total <= confirmed.value
    ? null
    : refusalError(refuseCostOverrun(total, scale, services.views.currency));
}

async function placeOrders(services: Services, request: LineOrders): Promise<LineResult[]> {
  const results: LineResult[] = [];
  const costOf = (line: Line): bigint => mostCostOf(services, line);
  const costs = await mapInSlices(request.lines, costOf);
  let total = sum(costs);
  for (const lines of chunksOf(request.lines, ORDERS_IN_FLIGHT)) {
    const placed = await sendBulkCommands(() => {
      // A fee may have risen since the check, above all if the purchase was cut short and is finished later.
      total += sum(lines.map(costOf)) - sum(costs.slice(results.length, results.length + lines.length));
      const overrun = costOverrunError(services, request, total);
      return Promise.all(lines.map((line) => placeLine(services, request, line, overrun)));
    });
    results.push(...placed);
  }
  return results;
}

async function placeLine(
  services: Services,
  request: LineOrders,
  line: Line,
  overrun: AppError | null,
): Promise<LineResult> {
  const { memberId, requestId, timeInForce } = request;
  const { symbol, amount, price } = line;
  const clientOrderId = `bom-${sha256(`${requestId} ${symbol}`)}`.slice(0, LIMITS.clientIdCharacters);
  try {
    // An order that was placed earlier is still repeated, to learn its result.
    if (overrun && (await orderIdOfClientId(services, memberId, clientOrderId)) === null) throw overrun;
    const terms = {
      symbol,
      amount,
      price,
      direction: 'BUY',
      type: 'LIMIT_PRICE',
      timeInForce,
      clientOrderId,
    } as const;
    const { orderId, tradedAmount, turnover, fee } = await placeOrder(services, memberId, terms);
    return { symbol, amount, bought: tradedAmount, cost: turnover, fee, orderId, error: null, message: null };
  } catch (error) {
    // An unknown outcome is no result: the caller repeats the request to learn it.
    if (!(error instanceof AppError) || error.error === 'UNAVAILABLE' || error.error === 'INTERNAL')
      throw error;
    const nothing = { bought: '0', cost: '0', fee: '0', orderId: null };
    return { symbol, amount, ...nothing, error: error.error, message: error.text };
  }
}
