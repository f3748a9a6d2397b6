import { type PurchasedLine, type PurchaseResult } from '@partbook/contracts';
import { Alert, Button } from 'antd';
import { useMemo, useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { DataTable, type Column } from '@/shared/components/data-table';
import { Pager } from '@/shared/components/pager';
import { Loading } from '@/shared/components/panel-state';
import { PartTitle } from '@/shared/components/part-title';
import { StatusTag } from '@/shared/components/status-tag';
import { TitledPage, Section } from '@/shared/components/titled-page';
import { exact } from '@/shared/format/exact';
import { formatAmount, UNKNOWN } from '@/shared/format/number';
import { formatMoney } from '@/shared/format/money';
import { quotePath } from '@/shared/routing/part-paths';
import { purchasePath, shipmentPath } from '@/shared/routing/purchase-paths';
import parts from '../../catalogue/parts.module.css';
import type { Draft, PurchaseAttempt, WantedPart } from '../../drafts/draft';
import { BidDialog } from '../bid-dialog';
import styles from '../bom.module.css';
import { LotsCell } from '../lots-cell';
import { PastBid } from '../part-cell';
import { joinFacts } from '../quote-words';
import { useText as useQuoteText } from '../texts';
import { usePaged } from '../use-paged';
import { useText } from './texts';

interface Outcome extends WantedPart {
  order: PurchasedLine | undefined;
  bought: bigint;
  missing: bigint;
}

export function PendingStep({ isSending, onAsk }: { isSending: boolean; onAsk: () => void }): ReactNode {
  const t = useText();
  if (isSending) return <Loading />;
  return (
    <Alert
      type="warning"
      showIcon
      title={t('pendingTitle')}
      description={t('pendingNote')}
      action={
        <Button type="primary" onClick={onAsk}>
          {t('askAgain')}
        </Button>
      }
    />
  );
}

function outcomesOf(wants: WantedPart[], result: PurchaseResult): Outcome[] {
  return wants.map((want) => {
    const order = result.lines[want.position ?? -1];
    const bought = BigInt(order?.bought ?? 0);
    return { ...want, order, bought, missing: BigInt(want.needed) - bought };
  });
}

interface ResultStepProps {
  draft: Draft;
  attempt: PurchaseAttempt;
  result: PurchaseResult;
}

export function ResultStep({ draft, attempt, result }: ResultStepProps): ReactNode {
  const t = useText();
  const quoteText = useQuoteText();
  const navigate = useNavigate();
  const [isBidding, setIsBidding] = useState(false);
  const outcomes = useMemo(() => outcomesOf(attempt.wants, result), [attempt.wants, result]);
  const [page, setPageNo] = usePaged(outcomes);
  const short = outcomes.filter(({ missing }) => missing > 0n);
  const purchaseId = outcomes.some(({ bought }) => bought > 0n) ? result.purchaseId : null;

  const columns: Column<Outcome>[] = [
    {
      title: quoteText('part'),
      render: ({ part, book }) => (
        <PartTitle linked part={{ ...part, partId: part.id, grade: book?.grade }} />
      ),
    },
    { title: t('result'), render: (outcome) => <Status draft={draft} outcome={outcome} /> },
    { title: quoteText('needed'), align: 'right', render: ({ needed }) => formatAmount(needed) },
    { title: t('bought'), align: 'right', render: ({ bought }) => formatAmount(String(bought)) },
    { title: quoteText('dateCode'), render: ({ order }) => <LotsCell lots={order?.lots ?? []} /> },
    {
      title: t('paid'),
      align: 'right',
      render: ({ order }) => (order ? formatMoney(exact(order.cost) + exact(order.fee)) : UNKNOWN),
    },
  ];

  return (
    <TitledPage
      title={purchaseId ? t('purchaseMade', { number: result.number ?? '' }) : t('nothingBought')}
      description={t('resultIntro', {
        full: outcomes.length - short.length,
        count: outcomes.length,
        total: formatMoney(result.total),
      })}
      actions={
        <>
          <Button onClick={() => void navigate(quotePath(draft.id))}>{t('backToQuote')}</Button>
          {short.length > 0 && (
            <Button onClick={() => setIsBidding(true)}>{quoteText('bidForShortfall')}</Button>
          )}
          {purchaseId && (
            <Button type="primary" onClick={() => void navigate(purchasePath(purchaseId))}>
              {t('seePurchase')}
            </Button>
          )}
        </>
      }
    >
      {purchaseId && <Whereabouts purchaseId={purchaseId} result={result} />}
      <Section flush>
        <div className={parts.roomy}>
          <DataTable
            label={t('result')}
            columns={columns}
            rows={page.content}
            rowKey={({ keys }) => String(keys[0])}
          />
        </div>
        <Pager page={page} onChange={setPageNo} />
      </Section>
      {isBidding && (
        <BidDialog
          draft={draft}
          missing={short.map((outcome) => ({ ...outcome, needed: String(outcome.missing) }))}
          onClose={() => setIsBidding(false)}
        />
      )}
    </TitledPage>
  );
}

/** Whether the pieces are on their way, or in the warehouse. */
function Whereabouts({ purchaseId, result }: { purchaseId: string; result: PurchaseResult }): ReactNode {
  const t = useText();
  const { shipmentId, deliveryFee, deliveryMessage } = result;
  const isSent = shipmentId !== null;
  const sent = exact(deliveryFee) > 0n ? t('isSent', { fee: formatMoney(deliveryFee) }) : t('isSentFree');
  const kept = deliveryMessage ? t('notSent', { reason: deliveryMessage }) : t('isKept');
  return (
    <Alert
      type={deliveryMessage ? 'warning' : 'info'}
      showIcon
      title={
        <div className={styles.withLinks}>
          <span>{isSent ? sent : kept}</span>
          <Link to={isSent ? shipmentPath(shipmentId) : purchasePath(purchaseId)}>
            {t(isSent ? 'followDelivery' : 'deliverLater')}
          </Link>
        </div>
      }
    />
  );
}

function Status({ draft, outcome }: { draft: Draft; outcome: Outcome }): ReactNode {
  const t = useText();
  const quoteText = useQuoteText();
  const { part, bought, missing, order } = outcome;
  if (missing <= 0n) return <StatusTag tone="good">{t('boughtAll')}</StatusTag>;
  const shortBy = quoteText('shortBy', { count: formatAmount(String(missing)) });
  return (
    <>
      <StatusTag tone={bought > 0n ? 'waiting' : 'bad'}>
        {t(bought > 0n ? 'boughtSome' : 'boughtNone')}
      </StatusTag>
      <small className={styles.wrapping}>{joinFacts([shortBy, order?.message])}</small>
      <PastBid draft={draft} partId={part.id} />
    </>
  );
}
