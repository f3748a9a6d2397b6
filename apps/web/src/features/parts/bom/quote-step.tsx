import { Alert, Button } from 'antd';
import { useMemo, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { errorMessage } from '@/shared/api/client';
import { QueryPanel } from '@/shared/components/panel-state';
import { quotePath } from '@/shared/routing/part-paths';
import { useMember } from '@/shared/session/session';
import type { Draft } from '../drafts/draft';
import { BidDialog } from './bid-dialog';
import { LineDialog } from './line-dialog';
import { NotFitted } from './not-fitted';
import { PastPurchases } from './past-purchases';
import { QuoteHeader } from './quote-header';
import { QuoteTable } from './quote-table';
import { QuoteTerms } from './quote-terms';
import styles from './quote.module.css';
import { PartDialog } from './suggestions/part-dialog';
import { useText } from './texts';
import { Totals } from './totals';
import type { Saving } from './use-account-copy';
import { useLastBought } from './use-last-bought';
import { basketOf, useQuote, type Row } from './use-quote';
import { wantedPartsOf } from './wanted-parts';

/** A purchase that took all the stock leaves its line looking shorter than it is. */
function stillMissing({ part, needed, shortfall }: Row, bought: ReadonlyMap<string, bigint>): string {
  const unbought = BigInt(needed) - (bought.get(part?.id ?? '') ?? 0n);
  return unbought > 0n && unbought < BigInt(shortfall) ? String(unbought) : shortfall;
}

export function QuoteStep({ draft, saving }: { draft: Draft; saving: Saving }): ReactNode {
  const t = useText();
  const member = useMember();
  const navigate = useNavigate();
  const query = useQuote(draft);
  const bought = useLastBought(draft);
  const [editing, setEditing] = useState<Row | 'new' | null>(null);
  const [choosing, setChoosing] = useState<Row | null>(null);
  const [isBidding, setIsBidding] = useState(false);
  const [areTermsValid, setAreTermsValid] = useState(true);
  const { data: quote } = query;
  const basket = useMemo(() => quote && basketOf(quote, draft.lines), [quote, draft.lines]);
  const isStale = quote?.version !== draft.version || !areTermsValid;
  const short = basket?.wanted.filter(({ shortfall }) => shortfall !== '0') ?? [];

  return (
    <div className={styles.quote}>
      <QuoteHeader draft={draft} saving={saving} basket={isStale ? undefined : basket} />
      <QuoteTerms draft={draft} onValidity={setAreTermsValid} onAddLine={() => setEditing('new')} />
      <PastPurchases draft={draft} />
      {quote && query.error && <Alert type="error" showIcon title={errorMessage(query.error)} />}
      <QueryPanel query={query}>
        {({ rows }) => (
          <QuoteTable
            rows={rows}
            quote={draft}
            editor={{ draft, isStale, bought, onEdit: setEditing, onChoose: setChoosing }}
          />
        )}
      </QueryPanel>
      <NotFitted draft={draft} />
      {basket && (
        <Totals basket={basket} isStale={isStale}>
          {member && short.length > 0 && (
            <Button size="large" disabled={isStale} onClick={() => setIsBidding(true)}>
              {t('bidForShortfall')}
            </Button>
          )}
          <Button
            type="primary"
            size="large"
            disabled={isStale || basket.priced.length === 0}
            onClick={() => void navigate(quotePath(draft.id, 'checkout'))}
          >
            {t('review')}
          </Button>
        </Totals>
      )}
      {editing && (
        <LineDialog
          draft={draft}
          lines={editing === 'new' ? [] : editing.lines}
          onChoosePart={editing === 'new' ? undefined : () => setChoosing(editing)}
          onClose={() => setEditing(null)}
        />
      )}
      {choosing && <PartDialog draft={draft} row={choosing} onClose={() => setChoosing(null)} />}
      {isBidding && basket && (
        <BidDialog
          draft={draft}
          // No price is suggested: the quoted one would only buy the pieces that the quote already counts on.
          missing={wantedPartsOf(
            short.map((row) => ({ ...row, needed: stillMissing(row, bought), worstPrice: null })),
            basket,
          )}
          onClose={() => setIsBidding(false)}
        />
      )}
    </div>
  );
}
