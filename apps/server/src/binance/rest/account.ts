import { formatUnits, RATE_SCALE } from '@partbook/contracts';
import type { MarketRecord } from '../../core/listings/records';
import { greater } from '../../core/money';
import type { TradeRecord } from '../../core/trading/records';
import { tradeFromRow } from '../../mappers/trading';
import type { UsableKey } from '../../modules/accounts/api-keys/api-keys';
import { readRestriction } from '../../modules/accounts/members/restrictions';
import { readWallets } from '../../modules/funding/wallets/wallets';
import type { Services } from '../../modules/services';
import { mapStreamed } from '../../platform/http/large-replies';
import { forEachInSlices, mapInSlices } from '../../platform/time-slices';
import { presentFill } from '../../presenters/account';
import { padded, PADDED_ZERO } from '../decimals';
import type { Parameters } from '../parameters';
import { marketId, readMarket } from '../symbols';
import { NO_DISCOUNT, NO_RATES, NO_SIDE_RATES, ratesOf } from './commission';
import { readHistory, readHistoryWindow } from './history';
import type { Operation, Work } from './operation';

const BASIS_POINT_SCALE = RATE_SCALE - 4;

/** Binance has one pair of rates for an account, where we have one for each market. The highest is never a surprise. */
async function commissions({ views }: Services): Promise<object> {
  let [maker, taker] = [0n, 0n];
  await forEachInSlices(views.markets(), ({ rules }) => {
    maker = greater<bigint>(maker, rules.makerFee);
    taker = greater<bigint>(taker, rules.takerFee);
  });
  return {
    makerCommission: Math.ceil(Number(formatUnits(maker, BASIS_POINT_SCALE))),
    takerCommission: Math.ceil(Number(formatUnits(taker, BASIS_POINT_SCALE))),
    buyerCommission: 0,
    sellerCommission: 0,
    commissionRates: { ...ratesOf({ makerFee: maker, takerFee: taker }), ...NO_SIDE_RATES },
  };
}

function account(services: Services, parameters: Parameters, { memberId }: UsableKey): Work {
  const omitsZeros = parameters.flag('omitZeroBalances');
  return async () => {
    const wallets = await readWallets(services, memberId);
    const balances = await mapInSlices(wallets, ({ unit, available, frozen }) => ({
      asset: unit,
      free: padded(available),
      locked: padded(frozen),
    }));
    return {
      ...(await commissions(services)),
      canTrade: (await readRestriction(services, memberId, 'trade')) === null,
      canWithdraw: false,
      canDeposit: true,
      brokered: false,
      requireSelfTradePrevention: true,
      preventSor: false,
      updateTime: services.clock.now(),
      accountType: 'SPOT',
      balances: balances.filter(
        ({ free, locked }) => !omitsZeros || free !== PADDED_ZERO || locked !== PADDED_ZERO,
      ),
      permissions: ['SPOT'],
      uid: memberId,
    };
  };
}

function marketCommission({ views }: Services, parameters: Parameters): Work {
  const { rules } = readMarket(views, parameters);
  return () => ({
    symbol: marketId(rules.symbol),
    standardCommission: { ...ratesOf(rules), ...NO_SIDE_RATES },
    specialCommission: { ...NO_RATES, ...NO_SIDE_RATES },
    taxCommission: { ...NO_RATES, ...NO_SIDE_RATES },
    discount: NO_DISCOUNT,
  });
}

function ownTrade(trade: TradeRecord, memberId: number, rules: MarketRecord): object {
  const isMaker = trade.makerId === memberId;
  const orderId = isMaker ? trade.makerOrderId : trade.takerOrderId;
  const { price, amount, turnover, fee, time } = presentFill(trade, orderId, rules);
  return {
    symbol: marketId(rules.symbol),
    id: trade.id,
    orderId,
    orderListId: -1,
    price: padded(price),
    qty: padded(amount),
    quoteQty: padded(turnover),
    commission: padded(fee),
    commissionAsset: rules.quote,
    time,
    isBuyer: isMaker === (trade.direction === 'SELL'),
    isMaker,
    isBestMatch: true,
  };
}

function myTrades({ views, database }: Services, parameters: Parameters, { memberId }: UsableKey): Work {
  const { rules } = readMarket(views, parameters);
  const orderId = parameters.integer('orderId');
  const window = readHistoryWindow(parameters, 'fromId');
  const { symbol } = rules;
  return async () => {
    const { trade } = database.prisma;
    const rows = await readHistory(trade, window, [
      ({ id, ...query }) =>
        trade.findMany({ ...query, where: { makerId: memberId, symbol, id, makerOrderId: orderId } }),
      ({ id, ...query }) =>
        trade.findMany({ ...query, where: { takerId: memberId, symbol, id, takerOrderId: orderId } }),
    ]);
    return mapStreamed(rows, (row) => ownTrade(tradeFromRow(row), memberId, rules));
  };
}

export const accountOperations: Operation[] = [
  { method: 'GET', path: 'account', socketMethod: 'account.status', scope: 'READ', read: account },
  {
    method: 'GET',
    path: 'account/commission',
    socketMethod: 'account.commission',
    scope: 'READ',
    read: marketCommission,
  },
  { method: 'GET', path: 'myTrades', socketMethod: 'myTrades', scope: 'READ', read: myTrades },
];
