import type { NewMarket, SandboxAsset } from '@partbook/contracts';
import type { Views } from '../../views/views';
import { fromYuan } from './currency';

// Demo values. The prices are invented and follow no real market.

export interface DemoMarket {
  rules: NewMarket;
  /** The price that the bots wander around. */
  anchorPrice: string;
  typicalAmount: string;
  /** The deviation of one day's price change, as a fraction. */
  dailyVolatility: number;
}

export const DEMO_CURRENCY_RULES = { minDeposit: '10', minWithdraw: '100' };

export const DEMO_DIGITAL_ASSETS: SandboxAsset[] = [
  {
    unit: 'USDT',
    name: 'Tether',
    scale: 8,
    minDeposit: '1',
    minWithdraw: '10',
    minFee: '1',
    maxFee: '5',
    autoWithdrawBelow: '5000',
  },
  {
    unit: 'BTC',
    name: 'Bitcoin',
    scale: 8,
    minDeposit: '0.0001',
    minWithdraw: '0.001',
    minFee: '0.0002',
    maxFee: '0.001',
    autoWithdrawBelow: '0.05',
  },
  {
    unit: 'ETH',
    name: 'Ether',
    scale: 18,
    minDeposit: '0.001',
    minWithdraw: '0.01',
    minFee: '0.001',
    maxFee: '0.005',
    autoWithdrawBelow: '2',
  },
  {
    unit: 'SOL',
    name: 'Solana',
    scale: 9,
    minDeposit: '0.01',
    minWithdraw: '0.1',
    minFee: '0.005',
    maxFee: '0.02',
    autoWithdrawBelow: '30',
  },
  {
    unit: 'LTC',
    name: 'Litecoin',
    scale: 8,
    minDeposit: '0.01',
    minWithdraw: '0.1',
    minFee: '0.001',
    maxFee: '0.01',
    autoWithdrawBelow: '50',
  },
  {
    unit: 'DOGE',
    name: 'Dogecoin',
    scale: 8,
    minDeposit: '10',
    minWithdraw: '50',
    minFee: '4',
    maxFee: '10',
    autoWithdrawBelow: '30000',
  },
];

function market(base: string, quote: string, priceScale: number, amountScale: number): NewMarket {
  return { base, quote, priceScale, amountScale, makerFee: '0.001', takerFee: '0.002', minTurnover: '1' };
}

const MARKETS_IN_USDT: DemoMarket[] = [
  { rules: market('BTC', 'USDT', 2, 5), anchorPrice: '78000', typicalAmount: '0.06', dailyVolatility: 0.022 },
  { rules: market('ETH', 'USDT', 2, 4), anchorPrice: '2600', typicalAmount: '1.2', dailyVolatility: 0.03 },
  { rules: market('SOL', 'USDT', 2, 3), anchorPrice: '140', typicalAmount: '14', dailyVolatility: 0.038 },
  { rules: market('LTC', 'USDT', 2, 3), anchorPrice: '85', typicalAmount: '12', dailyVolatility: 0.032 },
  { rules: market('DOGE', 'USDT', 5, 0), anchorPrice: '0.16', typicalAmount: '7000', dailyVolatility: 0.045 },
];

/** The markets of digital assets, of which a parts-only demo has none. */
export function demoMarkets({
  currency,
  hasDigitalAssets,
}: Pick<Views, 'currency' | 'hasDigitalAssets'>): DemoMarket[] {
  if (!hasDigitalAssets) return [];
  const rules = market('USDT', currency, 4, 2);
  const anchorPrice = fromYuan('7.1', currency, rules.priceScale);
  return [...MARKETS_IN_USDT, { rules, anchorPrice, typicalAmount: '1500', dailyVolatility: 0.002 }];
}

export const DEMO_UNIT = 'STM32F103C8T6-B';

export const DEMO_SIGN_IN = { account: 'demo@sandbox.example', password: 'demo1234' };

export const DEMO_FUNDS = '500000';

export const DEMO_DIGITAL_BALANCES = { USDT: '100000', BTC: '1', ETH: '20', SOL: '200' };

export function symbolOf({ rules }: DemoMarket): string {
  return `${rules.base}/${rules.quote}`;
}
