import {
  CURRENCY_DECIMALS,
  formatUnits,
  hasSameFields,
  paymentMethodSchema,
  SIMULATED_NETWORK,
  type AssetChain,
  type AssetChainSettings,
  type FundingMethod,
  type Original,
  type Units,
} from '@partbook/contracts';
import { ruleChange, signOff } from '../approvals/sign-off';
import { findAsset } from '../listings/assets';
import type { AssetRecord } from '../listings/records';
import { readUnits } from '../money';
import { accept, invariant, refuse, refuseField, type Outcome } from '../outcome';
import type { CommandContext, ExchangeState } from '../state';

/** An asset that can move by this method: a currency by bank or payment app, a digital asset by chain. */
export function findFundable(
  state: ExchangeState,
  unit: string,
  method: FundingMethod,
): Outcome<AssetRecord> {
  const asset = findAsset(state, unit);
  if (!asset.ok) return asset;
  const kind = paymentMethodSchema.safeParse(method).success ? 'CURRENCY' : 'DIGITAL';
  return asset.value.kind === kind
    ? asset
    : refuseField('unit', { key: 'notForThisAsset', values: { unit } });
}

/** Reads an amount that is paid in or out. */
export function readPayment(field: string, text: string, { kind, scale }: AssetRecord): Outcome<Units> {
  return readUnits(field, text, scale, kind === 'CURRENCY' ? Math.min(scale, CURRENCY_DECIMALS) : scale);
}

export function listedAsset(state: ExchangeState, unit: string): AssetRecord {
  const asset = state.assets.get(unit);
  invariant(asset, `the asset ${unit} exists`);
  return asset;
}

/** The values of a message that names a sum. */
export function amountValues(
  state: ExchangeState,
  unit: string,
  amount: Units,
): { unit: string; amount: string } {
  return { unit, amount: formatUnits(amount, listedAsset(state, unit).scale) };
}

export function saveAssetChain(
  context: CommandContext,
  { original, ...settings }: AssetChainSettings & { original?: Original },
): Outcome<AssetChain> {
  const { state, changes } = context;
  const { unit, network, contract } = settings;
  const waitsForFinalized =
    settings.waitsForFinalized ?? state.funding.chains.get(unit)?.waitsForFinalized ?? false;
  const chain = { ...settings, waitsForFinalized };
  // The fields were checked together against the node, so they are never merged with a colleague's.
  const stored = state.funding.chains.get(unit);
  if (original && stored && !hasSameFields(stored, original) && !hasSameFields(stored, chain))
    return refuse('CONFLICT', { key: 'editConflict' });
  const asset = findFundable(state, unit, 'CHAIN');
  if (!asset.ok) return asset;
  if (chain.confirmations < 1) return refuseField('confirmations', { key: 'positive' });
  if (chain.finalConfirmations < chain.confirmations) {
    return refuseField('finalConfirmations', { key: 'atLeast', values: { limit: chain.confirmations } });
  }

  const { chains, outgoingTransactions, withdrawals } = state.funding;
  const isRealNetwork = network !== null && network !== SIMULATED_NETWORK;
  const neighbours = [...chains.values()].filter(
    (other) => isRealNetwork && other.network === network && other.unit !== unit,
  );
  const twin = neighbours.find((other) => other.contract === contract);
  if (twin) return refuseField('contract', { key: 'chainTaken', values: { unit: twin.unit } });
  if (contract !== null && !neighbours.some((other) => other.contract === null)) {
    return refuseField('network', { key: 'coinFirst' });
  }
  // An asset with no settings can have payouts under way only on a sandbox's chain.
  const before = chains.get(unit) ?? { network: SIMULATED_NETWORK, contract: null };
  const moves = before.network !== network || before.contract !== contract;
  const paysGasForTokens =
    before.contract === null &&
    [...chains.values()].some((other) => other.network === before.network && other.contract !== null);
  if (moves && paysGasForTokens) return refuseField('network', { key: 'coinLast' });
  const payouts = [...withdrawals.values()].filter(({ method }) => method === 'CHAIN');
  if (moves && [...outgoingTransactions.values(), ...payouts].some((underWay) => underWay.unit === unit)) {
    return refuse('CONFLICT', { key: 'chainBusy' });
  }
  // They say where members send the asset, and when it counts as received.
  const held = signOff(context, ruleChange(`chain ${unit}`));
  if (held) return held;

  chains.set(unit, chain);
  changes.assetChains.set(unit, chain);
  return accept(chain);
}
