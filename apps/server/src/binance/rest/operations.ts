import { accountOperations } from './account';
import { generalOperations } from './exchange-info';
import { klineOperations } from './klines';
import { marketDataOperations } from './market-data';
import type { Operation } from './operation';
import { orderOperations } from './orders';
import { otherProductOperations } from './other-products';
import { tickerOperations } from './tickers';
import { walletOperations } from './wallet';

export const OPERATIONS: Operation[] = [
  ...generalOperations,
  ...marketDataOperations,
  ...klineOperations,
  ...tickerOperations,
  ...orderOperations,
  ...accountOperations,
  ...walletOperations,
  ...otherProductOperations,
];
