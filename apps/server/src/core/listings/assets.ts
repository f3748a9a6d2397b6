import {
  formatUnits,
  mergeEdit,
  ZERO,
  type AssetKind,
  type AssetRules,
  type Original,
  type Units,
} from '@partbook/contracts';
import { ruleChange, signOff } from '../approvals/sign-off';
import { accept, refuse, refuseField, type Outcome } from '../outcome';
import type { CommandContext, ExchangeState } from '../state';
import { DecimalReader } from './decimal-reader';
import type { AssetRecord } from './records';

export interface SaveAsset extends Partial<AssetRules> {
  unit: string;
  kind: AssetKind;
  scale: number;
  name?: string;
  mustBeNew?: boolean;
  makeSiteCurrency?: boolean;
  original?: Original;
}

export function findAsset(state: ExchangeState, unit: string): Outcome<AssetRecord> {
  const asset = state.assets.get(unit);
  return asset ? accept(asset) : refuse('NOT_FOUND', { key: 'unknownAsset', values: { unit } });
}

/** An asset's rules as decimal strings. */
export function formatAssetRules(asset: AssetRecord): AssetRules {
  const { scale } = asset;
  return {
    minDeposit: formatUnits(asset.minDeposit, scale),
    minWithdraw: formatUnits(asset.minWithdraw, scale),
    minFee: formatUnits(asset.minFee, scale),
    maxFee: formatUnits(asset.maxFee, scale),
    autoWithdrawBelow: formatUnits(asset.autoWithdrawBelow, scale),
  };
}

/** Lists an asset or changes its rules. A rule that is left out keeps its value, or starts at zero. */
export function saveAsset(context: CommandContext, input: SaveAsset): Outcome<AssetRecord> {
  const { state, changes } = context;
  const { unit, kind, scale, mustBeNew, makeSiteCurrency, original, ...edited } = input;
  const existing = state.assets.get(unit);
  if (existing && mustBeNew) return refuse('ALREADY_EXISTS');
  if (existing && (existing.kind !== kind || existing.scale !== scale)) {
    return refuse('ALREADY_EXISTS', { key: 'assetScaleFixed', values: { unit } });
  }

  const isFirstCurrency = kind === 'CURRENCY' && !existing && !state.assets.has(state.currency);
  const takesOver = unit !== state.currency && (makeSiteCurrency || isFirstCurrency);
  if (takesOver && kind !== 'CURRENCY')
    return refuseField('unit', { key: 'notForThisAsset', values: { unit } });
  if (takesOver && hasListedParts(state)) {
    return refuse('CONFLICT', { key: 'siteCurrencyFixed', values: { currency: state.currency } });
  }

  const current = existing && { name: existing.name, ...formatAssetRules(existing) };
  const edits = current ? mergeEdit(current, edited, original) : edited;
  if (!edits) return refuse('CONFLICT', { key: 'editConflict' });

  const reader = new DecimalReader();
  const rule = (field: keyof AssetRules): Units => {
    const text = edits[field];
    return text === undefined ? (existing?.[field] ?? ZERO) : reader.units(field, text, scale);
  };
  const minFee = rule('minFee');
  const maxFee = edits.maxFee === undefined && minFee > rule('maxFee') ? minFee : rule('maxFee');
  reader.requireOrdered('minFee', minFee, maxFee);
  const read = reader.outcome<AssetRecord>({
    unit,
    name: edits.name ?? existing?.name ?? unit,
    kind,
    scale,
    minDeposit: rule('minDeposit'),
    minWithdraw: rule('minWithdraw'),
    minFee,
    maxFee,
    autoWithdrawBelow: rule('autoWithdrawBelow'),
    isSiteCurrency: takesOver || unit === state.currency,
  });
  if (!read.ok) return read;
  const movesThreshold = read.value.autoWithdrawBelow !== (existing?.autoWithdrawBelow ?? ZERO);
  const held = movesThreshold && signOff(context, ruleChange(`asset ${unit}`));
  if (held) return held;

  const saved = [read.value];
  if (takesOver) {
    const former = state.assets.get(state.currency);
    if (former) saved.push({ ...former, isSiteCurrency: false });
    state.currency = unit;
  }
  for (const asset of saved) {
    state.assets.set(asset.unit, asset);
    changes.assets.set(asset.unit, asset);
  }
  return read;
}

function hasListedParts({ assets }: ExchangeState): boolean {
  for (const { kind } of assets.values()) if (kind === 'PART') return true;
  return false;
}
