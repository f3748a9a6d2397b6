import type { Consignment } from '@partbook/contracts';
import { useState, type ReactNode } from 'react';
import { Facts, type Fact } from '@/features/funding/components/facts';
import { Prerequisite } from '@/features/funding/components/prerequisite';
import { useText as useFundingText } from '@/features/funding/texts';
import { useApiQuery } from '@/shared/api/hooks';
import { Section } from '@/shared/components/titled-page';
import { formatPiecePrice } from '@/shared/format/money';
import { useMember } from '@/shared/session/session';
import { useText } from '../texts';
import styles from '../warehouse.module.css';
import { ConsignForm } from './consign-form';
import { ConsignmentRecords } from './consignment-records';
import { BLANK_LINE } from './draft';
import { Label } from './label';
import { TradeNameSection } from './trade-name-section';
import { useStartingLines } from './use-starting-lines';

const NOTES = ['noteLabel', 'noteInspection', 'notePrice', 'noteGrades', 'noteProposal'] as const;

export function ConsignPanel(): ReactNode {
  const t = useText();
  const funding = useFundingText();
  const member = useMember();
  const terms = useApiQuery('warehouseTerms', {}).data;
  const [labelled, setLabelled] = useState<Consignment | null>(null);
  const [lastSent, setLastSent] = useState('');
  const starting = useStartingLines();

  function finish(consignment: Consignment): void {
    setLabelled(consignment);
    setLastSent(consignment.id);
    starting.forget();
  }

  const isCharged = terms !== undefined && /[1-9]/.test(terms.storageFeePerDay);
  const facts: Fact[] = terms
    ? [
        [t('storageRate'), isCharged ? formatPiecePrice(terms.storageFeePerDay) : t('free')],
        isCharged && [t('freeDays'), terms.freeDays],
        terms.address !== '' && [t('warehouseAddress'), terms.address],
      ]
    : [];
  return (
    <>
      <Section>
        <div className={styles.stack}>
          {member?.verified ? (
            <ConsignForm
              key={lastSent}
              startingLines={lastSent ? () => [BLANK_LINE] : starting.read}
              onUnsent={starting.keep}
              onDone={finish}
            />
          ) : (
            <Prerequisite text={funding('verifyFirst')} to="/uc/safe" action={funding('goVerify')} />
          )}
          <div className={styles.terms}>
            <Facts facts={facts} />
            <ul>
              {NOTES.map((note) => (
                <li key={note}>{t(note)}</li>
              ))}
            </ul>
          </div>
        </div>
      </Section>
      <TradeNameSection />
      <ConsignmentRecords key={lastSent} onLabel={setLabelled} />
      {labelled && <Label consignment={labelled} onClose={() => setLabelled(null)} />}
    </>
  );
}
