import { formatUnits } from '@partbook/contracts';
import type { Services } from '../../services';

export function formatCurrency({ views }: Services, amount: bigint): string {
  return amount === 0n ? '0' : formatUnits(amount, views.asset(views.currency).scale);
}
