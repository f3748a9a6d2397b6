import { type Deposit } from '@partbook/contracts';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { TopUp } from '@/features/funding/deposits/top-up';
import { Section } from '@/shared/components/titled-page';
import { formatMoneyAtMost } from '@/shared/format/money';
import { useMember } from '@/shared/session/session';
import { siteCurrency } from '@/shared/site/traits';
import type { Draft } from '../../drafts/draft';
import { setQuoteInHand } from '../../drafts/draft-store';
import { editCheckout, editDraft } from '../../drafts/edit-draft';
import { useShortcuts } from '../blockers';
import { useText } from './texts';

interface PaymentSectionProps {
  draft: Draft;
  missing: bigint;
  /** The part of `missing` that pays debts and storage arrears. */
  owed: bigint;
}

export function PaymentSection({ draft, missing, owed }: PaymentSectionProps): ReactNode {
  const t = useText();
  const isVerified = useMember()?.verified;
  const gift = useShortcuts().fund(missing);

  // The money may take a day to arrive, so the quote is saved, and is the one that the BOM page opens on.
  function remember({ id: depositId }: Deposit): void {
    editCheckout(draft.id, { depositId });
    editDraft(draft.id, {});
    setQuoteInHand(draft.id);
  }

  return (
    <Section
      title={t('needsFunds', { amount: formatMoneyAtMost(missing) })}
      description={[t('payDifference'), owed > 0n && t('includesOwed', { amount: formatMoneyAtMost(owed) })]
        .filter(Boolean)
        .join(' ')}
      actions={
        gift && (
          <Button type="dashed" loading={gift.isBusy} onClick={gift.apply}>
            {gift.label}
          </Button>
        )
      }
    >
      {isVerified ? (
        <TopUp
          unit={siteCurrency()}
          missing={missing}
          depositId={draft.checkout?.depositId}
          onAnnounced={remember}
        />
      ) : (
        <span className="muted">{t('payAfterVerifying')}</span>
      )}
    </Section>
  );
}
