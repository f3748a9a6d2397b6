import type { SandboxAsset } from '@partbook/contracts';
import type { AssetRecord } from '../core/listings/records';
import type { Services } from '../modules/services';

export function saveSandboxAsset({ commands, views }: Services, asset: SandboxAsset): Promise<AssetRecord> {
  return commands.send('saveAsset', {
    ...asset,
    kind: asset.unit === views.currency ? 'CURRENCY' : 'DIGITAL',
  });
}
