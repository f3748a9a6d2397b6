import type { Outputs } from '../api/trpc';
import { fullAmount } from '../kit/typed-values';

export type Withdrawal = Outputs['withdrawals']['list']['content'][number];
export type Deposit = Outputs['deposits']['list']['content'][number];

export function sumOf({ amount, unit }: { amount: string; unit: string }): string {
  return `${fullAmount(amount)} ${unit}`;
}
