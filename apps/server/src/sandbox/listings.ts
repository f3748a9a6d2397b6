import { CURRENCY_SCALE, type SandboxAsset } from '@partbook/contracts';
import type { AssetRecord } from '../core/listings/records';
import type { Services } from '../modules/services';
import { invalidField, SetupError } from '../platform/app-error';

export async function saveSandboxAsset(
  { commands, views, config }: Services,
  asset: SandboxAsset,
): Promise<AssetRecord> {
  const kind = asset.unit === views.currency ? 'CURRENCY' : 'DIGITAL';
  if (kind === 'DIGITAL' && config.partsOnly) {
    throw invalidField('unit', { key: 'sandboxIsPartsOnly', values: { currency: views.currency } });
  }
  return commands.send('saveAsset', { ...asset, kind });
}

export async function listCurrency(
  { commands }: Services,
  currency: Omit<SandboxAsset, 'scale'>,
): Promise<void> {
  const name = new Intl.DisplayNames('en', { type: 'currency' }).of(currency.unit);
  await commands.send('saveAsset', { name, ...currency, kind: 'CURRENCY', scale: CURRENCY_SCALE });
}

/** Returns the currency that the options ask for, if any. Options that the stored data contradicts are refused. */
export function checkSandboxOptions({ config, views }: Services): string | undefined {
  const currency = config.currency?.toUpperCase();
  if (currency !== undefined && !Intl.supportedValuesOf('currency').includes(currency)) {
    throw new SetupError(`"${config.currency}" is no currency. Give an ISO 4217 code, such as EUR or USD.`);
  }
  const advice = 'Start a new one in another directory, with --data.';
  if (currency !== undefined && currency !== views.currency && views.assets().length > 0) {
    throw new SetupError(
      `The sandbox in ${config.dataDirectory} is in ${views.currency}, not ${currency}. ${advice}`,
    );
  }
  if (config.partsOnly && views.hasDigitalAssets) {
    throw new SetupError(
      `The sandbox in ${config.dataDirectory} has digital assets, so it cannot be parts only. ${advice}`,
    );
  }
  return currency;
}
