import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useDebts } from '@/shared/api/debts';
import { useApiMutation, useApiQuery, useIsSandbox } from '@/shared/api/hooks';
import { exact, ONE, plain, roundUp } from '@/shared/format/exact';
import { formatMoneyAtMost } from '@/shared/format/money';
import { storeMember, useMember } from '@/shared/session/session';
import { siteCurrency } from '@/shared/site/traits';
import { useText } from './texts';

/** A sandbox's gift is a round sum, which leaves some over for delivery and bids. */
const GIFT_STEP = 1000n * ONE;

interface Remedy {
  label: string;
  apply: () => void;
  isBusy?: boolean;
}

interface Blocker {
  text: string;
  remedy?: Remedy;
}

/** A sandbox's way past verification and payment. A live exchange has neither. */
export function useShortcuts(): { verify?: Remedy; fund: (missing: bigint) => Remedy | undefined } {
  const t = useText();
  const isSandbox = useIsSandbox();
  const verifyMe = useApiMutation('sandboxVerifyMe', { onSuccess: storeMember });
  const faucet = useApiMutation('sandboxFaucet', { invalidates: ['wallet', 'wallets'] });
  if (!isSandbox) return { fund: () => undefined };
  return {
    verify: { label: t('verifyMe'), apply: () => verifyMe.mutate({}), isBusy: verifyMe.isPending },
    fund(missing) {
      const gift = { unit: siteCurrency(), amount: plain(roundUp(missing, GIFT_STEP) + GIFT_STEP) };
      return { label: t('giveFunds'), apply: () => faucet.mutate(gift), isBusy: faucet.isPending };
    },
  };
}

function useGoTo(): (label: string, path: string) => Remedy {
  const navigate = useNavigate();
  return (label, path) => ({ label, apply: () => void navigate(path) });
}

/** A suspension, and debts. */
export function useAccountBlockers(): Blocker[] {
  const t = useText();
  const goTo = useGoTo();
  const isSuspended = useMember()?.suspended;
  const debts = useDebts().map((debt) => ({
    text: t('inDebt', debt),
    remedy: goTo(t('deposit'), `/uc/recharge?unit=${debt.unit}`),
  }));
  return isSuspended ? [{ text: t('suspended') }, ...debts] : debts;
}

/** What stops a member from placing bids that would freeze `needed`. */
export function useBidBlockers(needed: bigint): Blocker[] {
  const t = useText();
  const goTo = useGoTo();
  const shortcuts = useShortcuts();
  const isVerified = useMember()?.verified;
  const wallet = useApiQuery('wallet', { coin: siteCurrency() }, { staleTime: 0 }).data;
  const missing = wallet ? needed - exact(wallet.available) : 0n;

  const blockers = useAccountBlockers();
  if (!isVerified)
    blockers.push({
      text: t('needsVerification'),
      remedy: shortcuts.verify ?? goTo(t('verify'), '/uc/safe'),
    });
  if (missing > 0n) {
    blockers.push({
      text: t('needsFunds', { amount: formatMoneyAtMost(missing) }),
      remedy: shortcuts.fund(missing) ?? goTo(t('deposit'), `/uc/recharge?unit=${siteCurrency()}`),
    });
  }
  return blockers;
}

export function Blockers({ blockers }: { blockers: Blocker[] }): ReactNode {
  return blockers.map(({ text, remedy }) => (
    <Alert
      key={text}
      type="warning"
      showIcon
      title={text}
      action={
        remedy && (
          <Button size="small" loading={remedy.isBusy} onClick={remedy.apply}>
            {remedy.label}
          </Button>
        )
      }
    />
  ));
}
