import type { Grade } from '@partbook/contracts';
import { exact } from '@/shared/format/exact';
import { formatAmount, formatRate } from '@/shared/format/number';
import { trpcClient } from '../api/trpc';
import { useConsoleText } from '../texts';
import type { Warnings } from './question';

const FEES = ['makerFee', 'takerFee'] as const;
const HIGHEST_USUAL_FEE = exact('0.01');

type Fees = Partial<Record<(typeof FEES)[number], string>>;

interface Packing {
  grade: Grade;
  packSize: number | null;
}

/** The warnings that several pages give. */
interface CommonWarnings {
  /** A fee that was there `before` has been asked about already. */
  highFees: (fees: Fees, before?: Fees) => Warnings;
  misfitStep: (step: string, packing: Packing) => Warnings;
  /** Asks the server, because a list may be older than the suspension. */
  suspension: (memberId: string | number | null | undefined) => Promise<Warnings>;
}

export function useWarnings(): CommonWarnings {
  const t = useConsoleText();
  return {
    highFees: (fees, before) =>
      FEES.map((name) => {
        const fee = fees[name] ?? '0';
        const isDoubtful = fee !== before?.[name] && exact(fee) > HIGHEST_USUAL_FEE;
        return isDoubtful && t(`${name}High`, { rate: formatRate(fee) });
      }),

    misfitStep(step, { grade, packSize }) {
      if (packSize === null) return [];
      const [pack, pieces] = [exact(String(packSize)), exact(step)];
      const fits = grade === 'A' ? pieces % pack === 0n : pieces > 0n && pack % pieces === 0n;
      return [!fits && t('stepMisfit', { step: formatAmount(step), pack: formatAmount(String(packSize)) })];
    },

    async suspension(memberId) {
      if (!memberId) return [];
      const { suspended, username } = await trpcClient.members.standing.query({ memberId: Number(memberId) });
      return [suspended && t('memberSuspended', { username })];
    },
  };
}
