import type { Units } from '@partbook/contracts';
import type { PlannedFill } from '../book/match';
import type { Conditions } from '../inventory/offers';
import { transfer, unfreeze } from '../ledger/ledger';
import { FEES, spendable } from '../ledger/records';
import type { MarketRecord } from '../listings/records';
import { minus, plus, shareOf } from '../money';
import type { CommandContext } from '../state';
import { recordPrice } from './candles';
import { holdOf, paidUnit } from './holds';
import type { MarketState } from './market-state';
import type { OrderRecord, TradeRecord } from './records';
import { closeOrder, takeFromBook } from './resting';
import { lotsOfFill, moveLots } from './traded-lots';
import { noteTrigger } from './waiting-stops';

/** Makes one trade at the resting order's price, and moves its money and its pieces. */
export function settleFill(
  context: CommandContext,
  market: MarketState,
  taker: OrderRecord,
  fill: PlannedFill<OrderRecord>,
  conditions: Conditions | null,
): TradeRecord {
  const { rules } = market;
  const maker = fill.maker.order;
  context.state.lastIds.trade += 1;
  const trade: TradeRecord = {
    id: context.state.lastIds.trade,
    symbol: rules.symbol,
    direction: taker.direction,
    price: fill.maker.level.price,
    amount: fill.amount,
    turnover: fill.turnover,
    makerOrderId: maker.id,
    takerOrderId: taker.id,
    makerId: maker.memberId,
    takerId: taker.memberId,
    makerFee: shareOf(fill.turnover, maker.makerFee),
    takerFee: shareOf(fill.turnover, taker.takerFee),
    time: context.now,
    lots: lotsOfFill(context.state.warehouse, rules.base, taker, fill, conditions),
  };

  const heldBefore = holdOf(maker, rules);
  addFill(context, maker, trade, trade.makerFee);
  addFill(context, taker, trade, trade.takerFee);
  unfreeze(
    context,
    maker.memberId,
    paidUnit(rules, maker.direction),
    minus(heldBefore, holdOf(maker, rules)),
  );
  takeFromBook(context, market, fill.maker, fill.amount);
  if (fill.maker.remaining === 0n) closeOrder(context, maker, null);

  pay(context, rules, trade);
  if (trade.lots.length > 0) moveLots(context, rules.base, maker, taker, trade);
  recordPrice(context, market, trade);
  noteTrigger(context, market, trade);
  context.changes.trades.push(trade);
  return trade;
}

function addFill(context: CommandContext, order: OrderRecord, trade: TradeRecord, fee: Units): void {
  order.tradedAmount = plus(order.tradedAmount, trade.amount);
  order.turnover = plus(order.turnover, trade.turnover);
  order.fee = plus(order.fee, fee);
  order.updatedTime = context.now;
  context.changes.orders.add(order);
}

/** Both sides pay their fee in the quote asset, so a buyer of one chip gets one chip. */
function pay(context: CommandContext, { base, quote }: MarketRecord, trade: TradeRecord): void {
  const maker = spendable(trade.makerId);
  const taker = spendable(trade.takerId);
  const [buyer, seller] = trade.direction === 'BUY' ? [taker, maker] : [maker, taker];
  const reference = String(trade.id);

  transfer(context, { from: seller, to: buyer, unit: base, amount: trade.amount, kind: 'TRADE', reference });
  transfer(context, {
    from: buyer,
    to: seller,
    unit: quote,
    amount: trade.turnover,
    kind: 'TRADE',
    reference,
  });
  transfer(context, {
    from: maker,
    to: FEES,
    unit: quote,
    amount: trade.makerFee,
    kind: 'TRADE_FEE',
    reference,
  });
  transfer(context, {
    from: taker,
    to: FEES,
    unit: quote,
    amount: trade.takerFee,
    kind: 'TRADE_FEE',
    reference,
  });
}
