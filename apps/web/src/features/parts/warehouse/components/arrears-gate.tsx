import type { ReactNode } from 'react';
import { Prerequisite } from '@/features/funding/components/prerequisite';
import { useText as useFundingText } from '@/features/funding/texts';
import { useApiQuery } from '@/shared/api/hooks';
import { exact } from '@/shared/format/exact';
import { formatMoneyAtMost } from '@/shared/format/money';
import { siteCurrency } from '@/shared/site/traits';
import { useText } from '../texts';

/** Says what the member owes for storage. If they owe nothing, it shows its children. */
export function ArrearsGate({ children }: { children?: ReactNode }): ReactNode {
  const t = useText();
  const funding = useFundingText();
  const wallets = useApiQuery('wallets', {}).data ?? [];
  const owed = wallets.reduce((sum, { storageFee }) => sum + exact(storageFee), 0n);
  if (owed === 0n) return children;
  return (
    <Prerequisite
      text={t('arrears', { amount: formatMoneyAtMost(owed) })}
      to={`/uc/recharge?unit=${siteCurrency()}`}
      action={funding('deposit')}
    />
  );
}
