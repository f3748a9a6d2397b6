import type { Claim } from '@partbook/contracts';
import { Button, Popconfirm } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useApiMutation, useIsSandbox } from '@/shared/api/hooks';
import { OwnImage } from '@/shared/components/own-image';
import { PartTitle } from '@/shared/components/part-title';
import { formatDateTime } from '@/shared/format/time';
import { formatPiecePrice } from '@/shared/format/money';
import { useCommonText } from '@/shared/i18n/common-texts';
import { usePartWords } from '@/shared/i18n/part-words';
import { shipmentPath } from '@/shared/routing/purchase-paths';
import { ClaimStatusTag } from './claim-status-tag';
import styles from './claims.module.css';
import { useText } from './texts';

export function ClaimCard({ claim, linksToDelivery }: { claim: Claim; linksToDelivery: boolean }): ReactNode {
  const t = useText();
  const words = usePartWords();
  const { number, mpn, manufacturer, grade, dateCode, lotId } = claim;
  return (
    <article className={styles.claim} aria-label={number}>
      <header>
        <h3>{number}</h3>
        <ClaimStatusTag claim={claim} />
        <time>{formatDateTime(claim.time)}</time>
        {linksToDelivery && (
          <Link to={shipmentPath(claim.shipmentId)}>{t('inDelivery', { number: claim.shipmentNumber })}</Link>
        )}
        {claim.status === 'OPEN' && <Actions id={claim.id} />}
      </header>
      <div className={styles.subject}>
        <PartTitle inline part={{ mpn, brand: manufacturer, grade }} />
        <span className="muted">{t('lot', { dateCode, lotId })}</span>
        <strong>{words.pieces(claim.quantity)}</strong>
      </div>
      <p>{claim.description}</p>
      <Photos ids={claim.photos} />
      <Decision claim={claim} />
    </article>
  );
}

/** They are large, so they load only when asked for. */
function Photos({ ids }: { ids: string[] }): ReactNode {
  const t = useText();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details className={styles.evidence} onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary>{t('showPhotos', { count: ids.length })}</summary>
      <div>
        {isOpen &&
          ids.map((id, index) => <OwnImage key={id} id={id} alt={t('photo', { number: index + 1 })} />)}
      </div>
    </details>
  );
}

function Decision({ claim }: { claim: Claim }): ReactNode {
  const t = useText();
  const words = usePartWords();
  const { status, reason, decidedTime } = claim;
  if (status === 'CANCELED') return null;
  if (decidedTime === null) return <p className="muted">{t('waiting')}</p>;
  const time = formatDateTime(decidedTime);
  const refund = {
    amount: formatPiecePrice(claim.amount),
    pieces: words.pieces(claim.refundedQuantity),
    time,
  };
  return (
    <p className={styles.decision}>
      {status === 'REFUNDED' ? t('refunded', refund) : t('refused', { time })}{' '}
      {reason && t('reason', { reason })}
    </p>
  );
}

function Actions({ id }: { id: string }): ReactNode {
  const t = useText();
  const common = useCommonText();
  const isSandbox = useIsSandbox();
  const cancel = useApiMutation('cancelClaim', { invalidates: ['claims'] });
  const refund = useApiMutation('sandboxReviewClaim', { invalidates: ['claims'] });
  return (
    <div className={styles.actions}>
      <Popconfirm
        title={t('confirmCancel')}
        okText={common('confirm')}
        cancelText={t('keep')}
        onConfirm={() => cancel.mutate({ id })}
      >
        <Button size="small" loading={cancel.isPending}>
          {t('cancel')}
        </Button>
      </Popconfirm>
      {isSandbox && (
        <Button
          size="small"
          type="dashed"
          loading={refund.isPending}
          onClick={() => refund.mutate({ id, approve: true })}
        >
          {t('refundNow')}
        </Button>
      )}
    </div>
  );
}
