import type { NewMarket, NewOrder } from '@partbook/contracts';
import type { Page } from '@playwright/test';
import type { TestExchange, TestMember } from './fixtures';

export const SYMBOL = 'BTC/USDT';

/** BTC/USDT, a seller with 10 BTC and a buyer with 10,000 USDT. */
export async function openMarket(exchange: TestExchange, rules: Partial<NewMarket> = {}) {
  const fees = { makerFee: '0.001', takerFee: '0.002' };
  await exchange.addMarket({ base: 'BTC', quote: 'USDT', priceScale: 2, amountScale: 3, ...fees, ...rules });
  return {
    seller: await exchange.addMember({ username: 'seller', balances: { BTC: '10' } }),
    buyer: await exchange.addMember({ username: 'buyer', balances: { USDT: '10000' } }),
  };
}

export function limitOrder(
  member: TestMember,
  direction: NewOrder['direction'],
  amount: string,
  price: string,
  symbol = SYMBOL,
) {
  return member.api.addOrder({ symbol, type: 'LIMIT_PRICE', direction, amount, price });
}

/** The parts of the trading page, in English. */
export function tradingScreen(page: Page) {
  const region = (name: string) => page.getByRole('region', { name, exact: true });
  const form = page.locator('form');
  const account = region('Your orders and balances');
  const field = (name: 'Stop price' | 'Price' | 'Amount' | 'Total') =>
    form.getByRole('textbox', { name, exact: true });
  const submit = form.locator('[type=submit]');
  return {
    page,
    form,
    field,
    submit,
    account,
    problem: form.getByRole('alert'),
    markets: region('Markets'),
    ticker: region(SYMBOL),
    chart: region('Chart'),
    connection: page.locator('[data-status]'),
    bids: page.getByRole('group', { name: 'Bids' }).getByRole('button'),
    asks: page.getByRole('group', { name: 'Asks' }).getByRole('button'),
    tape: region('Trades').getByRole('listitem'),
    rows: (table: string) => account.getByRole('table', { name: table }).locator('> tbody > tr'),
    choose: (tab: string) => page.getByRole('tab', { name: tab }).click(),
    async placeLimit(side: 'Buy' | 'Sell', amount: string, price: string) {
      await form.getByRole('tab', { name: side }).click();
      await field('Price').fill(price);
      await field('Amount').fill(amount);
      await submit.click();
    },
  };
}
