import { findAsset } from '../listings/assets';
import { readUnits } from '../money';
import { accept, refuseField, type Outcome } from '../outcome';
import type { CommandContext } from '../state';
import { transfer } from './ledger';
import { OUTSIDE, spendable } from './records';

export interface GrantFunds {
  memberId: number;
  unit: string;
  amount: string;
}

/** Credits a member from outside with no deposit behind it. Only the sandbox sends this. */
export function grantFunds(context: CommandContext, { memberId, unit, amount }: GrantFunds): Outcome<null> {
  const asset = findAsset(context.state, unit);
  if (!asset.ok) return asset;
  if (asset.value.kind === 'PART') return refuseField('unit', { key: 'partNeedsLot', values: { unit } });
  const units = readUnits('amount', amount, asset.value.scale);
  if (!units.ok) return units;

  transfer(context, {
    from: OUTSIDE,
    to: spendable(memberId),
    unit,
    amount: units.value,
    kind: 'GRANT',
    reference: '',
  });
  return accept(null);
}
