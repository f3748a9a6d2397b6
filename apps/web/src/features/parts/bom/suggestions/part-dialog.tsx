import { formatValue, type Candidate } from '@partbook/contracts';
import { Modal } from 'antd';
import { useState, type ReactNode } from 'react';
import { useApiQuery } from '@/shared/api/hooks';
import { QueryPanel } from '@/shared/components/panel-state';
import { TabBar } from '@/shared/components/tab-bar';
import { formatAmount } from '@/shared/format/number';
import { formatPiecePrice, formatMoney } from '@/shared/format/money';
import { usePartWords } from '@/shared/i18n/part-words';
import { PartPicker } from '../../catalogue/part-picker';
import type { Draft } from '../../drafts/draft';
import common from '../bom.module.css';
import { useText as useQuoteText } from '../texts';
import { requestOf, type Row } from '../use-quote';
import { AskedLine } from './asked-line';
import { chooseParts } from './choose-parts';
import { OfferedPart, ReasonTag } from './offered-part';
import styles from './suggestions.module.css';
import { useText } from './texts';

const TABS = ['likely', 'search'] as const;

interface PartDialogProps {
  draft: Draft;
  row: Row;
  onClose: () => void;
}

function searchTextOf({ asked, lines: [first] }: Row): string {
  if (asked && asked.value !== null)
    return `${formatValue(asked.kind, asked.value)} ${asked.size ?? ''}`.trim();
  return first?.mpn ?? first?.value ?? first?.symbolName ?? first?.distributorCode ?? '';
}

/** Gives a row another part. One click on a part chooses it. */
export function PartDialog({ draft, row, onClose }: PartDialogProps): ReactNode {
  const t = useText();
  const quoteText = useQuoteText();
  const words = usePartWords();
  const [tab, setTab] = useState<(typeof TABS)[number]>(row.match === 'NONE' ? 'search' : 'likely');
  const [request] = useState(() => requestOf(draft, row.lines));
  const query = useApiQuery('likelyParts', request, { enabled: tab === 'likely', gcTime: 0 });

  function choose({ id }: { id: string }): void {
    chooseParts(draft.id, [{ row, partId: id }]);
    onClose();
  }

  return (
    <Modal open centered width={680} title={t('dialogTitle')} footer={null} onCancel={onClose}>
      <div className={common.dialog}>
        <section className={styles.request} aria-label={t('askedFor')}>
          <AskedLine row={row} />
          <span>
            <small>{quoteText('needed')}</small>
            <b className="figure">{words.pieces(row.needed)}</b>
          </span>
        </section>
        <TabBar
          label={t('dialogTitle')}
          tabs={TABS.map((key) => ({ key, label: t(key) }))}
          active={tab}
          onChange={setTab}
        />
        {tab === 'search' ? (
          <PartPicker initialText={searchTextOf(row)} onPick={choose} />
        ) : (
          <div className={styles.candidates}>
            <QueryPanel query={{ ...query, data: query.data?.candidates }} empty={t('noLikely')}>
              {(candidates) =>
                candidates.map((candidate) => (
                  <button
                    key={candidate.id}
                    type="button"
                    aria-current={candidate.id === row.part?.id}
                    onClick={() => choose(candidate)}
                  >
                    <OfferedPart part={candidate} asked={query.data?.asked ?? null}>
                      <b>{candidate.mpn}</b>
                      {candidate.id === row.part?.id ? (
                        <span className={styles.tag} data-reason="chosen">
                          {t('present')}
                        </span>
                      ) : (
                        <ReasonTag row={row} candidate={candidate} />
                      )}
                    </OfferedPart>
                    <OfferFigures candidate={candidate} />
                  </button>
                ))
              }
            </QueryPanel>
          </div>
        )}
        {row.choiceKeys.length > 0 && <p>{t('remembersHint')}</p>}
      </div>
    </Modal>
  );
}

function OfferFigures({ candidate: { offer } }: { candidate: Candidate }): ReactNode {
  const t = useText();
  const quoteText = useQuoteText();
  if (!offer) return <small className={styles.figures}>{t('notOnOffer')}</small>;
  return (
    <span className={styles.figures}>
      <b>{formatMoney(offer.cost)}</b>
      <small>
        {formatAmount(offer.buy)} × {formatPiecePrice(offer.worstPrice)}
      </small>
      {offer.shortfall !== '0' && (
        <small className={common.attention}>
          {quoteText('shortBy', { count: formatAmount(offer.shortfall) })}
        </small>
      )}
    </span>
  );
}
