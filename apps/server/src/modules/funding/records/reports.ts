import {
  averagePrice,
  MEMBER_ACCOUNTS,
  TRANSFER_KINDS,
  type FinanceRecord,
  type Flow,
  type Language,
  type Order,
  type OrderFilter,
  type RecordFilter,
} from '@partbook/contracts';
import type { Order as OrderRow } from '@partbook/prisma/sqlite';
import type { CsvColumn } from '../../../platform/csv';
import type { Queries } from '../../../platform/database/database';
import { mapChunks, scanInChunks } from '../../../platform/database/scan';
import type { Services } from '../../services';
import type { CsvReport } from '../../site/exports/export-csv';
import { pastOrdersWhere, presentOrderRow } from '../../trading/orders/queries';
import { scanFinanceRecords } from './records';

const ORDER_WORDS = {
  BUY: { zh: '买入', en: 'Buy' },
  SELL: { zh: '卖出', en: 'Sell' },
  STOP_LOSS: { zh: '止损', en: 'Stop-loss' },
  TAKE_PROFIT: { zh: '止盈', en: 'Take-profit' },
  LIMIT_PRICE: { zh: '限价', en: 'Limit' },
  MARKET_PRICE: { zh: '市价', en: 'Market' },
  TRADING: { zh: '交易中', en: 'Open' },
  COMPLETED: { zh: '已完成', en: 'Finished' },
  CANCELED: { zh: '已撤销', en: 'Canceled' },
};

export interface Reader {
  memberId: number;
  language: Language;
}

export async function financeReport(
  services: Services,
  { memberId, language }: Reader,
  filter: RecordFilter,
): Promise<CsvReport<FinanceRecord>> {
  return {
    name: { zh: '财务记录', en: 'finance-records' },
    chunks: (queries) => scanFinanceRecords(services, queries, memberId, filter),
    columns: [
      { title: { zh: '流水号', en: 'Record' }, value: (record) => record.id, isFigure: true },
      { title: { zh: '类型', en: 'Type' }, value: (record) => TRANSFER_KINDS[record.kind][language] },
      { title: { zh: '资产', en: 'Asset' }, value: (record) => record.unit },
      { title: { zh: '收入', en: 'In' }, value: (record) => amountOf(record, 'IN'), isFigure: true },
      { title: { zh: '支出', en: 'Out' }, value: (record) => amountOf(record, 'OUT'), isFigure: true },
      { title: { zh: '账户', en: 'Account' }, value: (record) => MEMBER_ACCOUNTS[record.account][language] },
      { title: { zh: '关联单号', en: 'Reference' }, value: (record) => record.reference },
      ...(await partColumns<FinanceRecord>(services, (record) => record.unit)),
    ],
  };
}

export async function orderReport(
  services: Services,
  { memberId, language }: Reader,
  filter: OrderFilter,
): Promise<CsvReport<Order>> {
  return {
    name: { zh: '历史委托', en: 'order-history' },
    chunks: (queries) => scanPastOrders(services, queries, memberId, filter),
    columns: [
      { title: { zh: '委托号', en: 'Order' }, value: (order) => order.orderId, isFigure: true },
      { title: { zh: '市场', en: 'Market' }, value: (order) => order.symbol },
      { title: { zh: '方向', en: 'Side' }, value: (order) => ORDER_WORDS[order.direction][language] },
      { title: { zh: '类型', en: 'Type' }, value: (order) => ORDER_WORDS[order.type][language] },
      { title: { zh: '价格', en: 'Price' }, value: (order) => order.price, isFigure: true },
      { title: { zh: '委托量', en: 'Amount' }, value: (order) => order.amount, isFigure: true },
      { title: { zh: '委托量单位', en: 'Amount in' }, value: amountUnit },
      { title: { zh: '成交量', en: 'Traded' }, value: (order) => order.tradedAmount, isFigure: true },
      { title: { zh: '成交额', en: 'Total' }, value: (order) => order.turnover, isFigure: true },
      { title: { zh: '手续费', en: 'Fee' }, value: (order) => order.fee, isFigure: true },
      { title: { zh: '状态', en: 'Status' }, value: (order) => ORDER_WORDS[order.status][language] },
      { title: { zh: '自定义委托号', en: 'Client order id' }, value: (order) => order.clientOrderId },
      // New columns go last, for programs that read by position.
      {
        title: { zh: '生效方式', en: 'Time in force' },
        value: (order) => (order.type === 'LIMIT_PRICE' ? order.timeInForce : null),
      },
      {
        title: { zh: '成交均价', en: 'Average price' },
        value: (order) => averageOf(services, order),
        isFigure: true,
      },
      ...(await partColumns<Order>(services, (order) => order.symbol.split('/')[0] ?? '')),
      {
        title: { zh: '止盈止损', en: 'Stop' },
        value: ({ stopKind }) => stopKind && ORDER_WORDS[stopKind][language],
      },
      { title: { zh: '触发价', en: 'Stop price' }, value: (order) => order.stopPrice, isFigure: true },
    ],
  };
}

/** Empty for an asset that is no part. An exchange without a catalogue has no such columns. */
export async function partColumns<Row>(
  { catalogue }: Services,
  unitOf: (row: Row) => string,
): Promise<CsvColumn<Row>[]> {
  const index = await catalogue.current();
  if (!(await catalogue.hasParts())) return [];
  return [
    { title: { zh: '型号', en: 'MPN' }, value: (row) => index.listing(unitOf(row))?.part.mpn ?? null },
    {
      title: { zh: '品牌', en: 'Manufacturer' },
      value: (row) => index.listing(unitOf(row))?.part.maker.name ?? null,
    },
    { title: { zh: '等级', en: 'Grade' }, value: (row) => index.listing(unitOf(row))?.grade ?? null },
  ];
}

/** Unsigned, as on a bank statement: a long figure stays text, and text may not start with a minus. */
function amountOf(record: FinanceRecord, flow: Flow): string | null {
  return record.flow === flow ? record.amount.replace('-', '') : null;
}

/** Finer than the market's prices, between which an average may fall. */
function averageOf({ views }: Services, order: Order): string | null {
  return averagePrice(order, views.market(order.symbol).rules.priceScale + 2);
}

function amountUnit({ symbol, amountIn }: Order): string | null {
  const [base, quote] = symbol.split('/');
  return (amountIn === 'BASE' ? base : quote) ?? null;
}

async function* scanPastOrders(
  services: Services,
  queries: Queries,
  memberId: number,
  filter: OrderFilter,
): AsyncGenerator<Order[]> {
  const where = await pastOrdersWhere(queries, memberId, filter);
  const chunks = scanInChunks<OrderRow>((take, last) => {
    const id = { gte: where.id.gte, lt: last?.id ?? where.id.lt };
    return queries.order.findMany({ where: { ...where, id }, orderBy: { id: 'desc' }, take });
  });
  yield* mapChunks(chunks, (row) => presentOrderRow(services, row));
}
