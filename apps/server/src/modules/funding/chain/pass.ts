import type { AssetChain } from '@partbook/contracts';
import { AppError } from '../../../platform/app-error';
import type { Chain } from '../../../platform/chain/chain';
import type { Services } from '../../services';
import { readAssetChains } from '../assets';

/** One round of work on a network. It keeps nothing between rounds, so it can stop or be killed at any point. */
export interface Pass {
  services: Services;
  chain: Chain;
  assets: AssetChain[];
  /** The height when the round began. */
  head: number;
}

export async function beginPass(services: Services, chain: Chain): Promise<Pass> {
  const assets = (await readAssetChains(services)).filter(({ network }) => network === chain.network);
  return { services, chain, assets, head: await chain.height() };
}

export function assetOf({ assets }: Pass, unit: string): AssetChain | undefined {
  return assets.find((asset) => asset.unit === unit);
}

/** The asset that gas is paid in. */
export function coinOf({ assets, chain }: Pass): AssetChain | undefined {
  return chain.isSimulated ? undefined : assets.find(({ contract }) => contract === null);
}

export function depthOf({ head }: Pass, height: number): number {
  return head - height + 1;
}

/** The depth at which every asset of the network counts as final. */
export function finalDepth({ assets }: Pass): number {
  return Math.max(1, ...assets.map((asset) => asset.finalConfirmations));
}

/** The writer said no, because things changed after they were read. The next round reads them afresh. */
export function ignoreRefusal(error: unknown): null {
  if (error instanceof AppError && error.error !== 'UNAVAILABLE') return null;
  throw error;
}
