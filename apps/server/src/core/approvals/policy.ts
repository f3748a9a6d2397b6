import { canonicalDecimal, isSameValue, type ApprovalPolicy, type Original } from '@partbook/contracts';
import { readUnits } from '../money';
import { accept, invariant, refuse, refuseField, type Outcome } from '../outcome';
import type { CommandContext, ExchangeState } from '../state';
import { ruleChange, signOff } from './sign-off';

/** The command line changes this setting beside a running server, so the writer reads it for each batch. */
export const APPROVAL_SETTING_KEY = 'approval';

/** While approval is on, every change of its settings needs it too. */
export function setApprovalPolicy(
  context: CommandContext,
  { original, ...edited }: ApprovalPolicy & { original?: Original },
): Outcome<ApprovalPolicy> {
  const { state, changes, actor } = context;
  invariant(actor, 'an operator changes the approval settings');
  const thresholds = readThresholds(state, edited.thresholds);
  if (!thresholds.ok) return thresholds;
  const policy = { enabled: edited.enabled, thresholds: thresholds.value };
  const stored = state.prefetched.approvalPolicy;
  if (isSameValue(stored, policy)) return accept(policy);
  if (original && !isSameValue(stored, original)) return refuse('CONFLICT', { key: 'editConflict' });
  const held = signOff(context, ruleChange('approval settings'));
  if (held) return held;

  state.prefetched.approvalPolicy = policy;
  changes.settings.set(APPROVAL_SETTING_KEY, { key: APPROVAL_SETTING_KEY, value: JSON.stringify(policy) });
  return accept(policy);
}

/** In one order and spelling, and without zeros, so that equal settings compare as equal. */
function readThresholds(
  { assets }: ExchangeState,
  typed: ApprovalPolicy['thresholds'],
): Outcome<ApprovalPolicy['thresholds']> {
  const thresholds: ApprovalPolicy['thresholds'] = {};
  for (const [key, text] of Object.entries(typed).sort(([left], [right]) => (left < right ? -1 : 1))) {
    const field = `thresholds.${key}`;
    const [, unit] = key.split(':');
    const asset = unit === undefined ? undefined : assets.get(unit);
    if (unit !== undefined && (!asset || asset.kind === 'PART'))
      return refuseField(field, { key: 'unknownAsset', values: { unit } });
    const amount = readUnits(field, text, asset?.scale ?? 0);
    if (!amount.ok) return amount;
    if (amount.value > 0n) thresholds[key] = canonicalDecimal(text);
  }
  return accept(thresholds);
}
