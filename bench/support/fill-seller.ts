import { randomUUID } from 'node:crypto';
import type { NewShipment } from '@partbook/contracts';
import { launch } from '../../apps/server/src/testkit/launch';
import { listParts } from './fill-parts';
import { scratchDirectory } from './server';

interface SellerExchange {
  dataDirectory: string;
  tokens: { seller: string; probe: string };
  /** All that the seller's request for a delivery needs, but for its items. */
  takeBack: Omit<NewShipment, 'items'>;
}

/** A stopped exchange, in which one member holds a lot of each of this many parts and offers none. */
export async function fillSeller(lots: number): Promise<SellerExchange> {
  const dataDirectory = scratchDirectory();
  const { exchange, running } = await launch({ dataDir: dataDirectory });
  await exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 });
  await exchange.addMarket({ base: 'BTC', quote: 'CNY', priceScale: 2, amountScale: 4 });
  const fundPassword = 'fund-password';
  const seller = await exchange.addMember({ fundPassword });
  const probe = await exchange.addMember({ balances: { CNY: '1000000' } });
  const address = await seller.api.addPostalAddress({
    recipient: 'Benchmark',
    phone: '13800138000',
    province: '广东省',
    city: '深圳市',
    district: '福田区',
    detail: '示例路 1 号',
  });
  await listParts(running().services, { parts: lots, markets: lots, seller: Number(seller.id) });
  await exchange.stop();
  return {
    dataDirectory,
    tokens: { seller: seller.token, probe: probe.token },
    takeBack: { addressId: address.id, fundPassword, requestId: randomUUID() },
  };
}
