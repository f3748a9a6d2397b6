import { exactKey, type Want } from '@partbook/contracts';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useApiMutation } from '@/shared/api/hooks';
import { ButtonLink } from '@/shared/components/button-link';
import { DataTable, type Column } from '@/shared/components/data-table';
import { priceColumn } from '@/shared/components/price';
import { StatusTag } from '@/shared/components/status-tag';
import { formatAmount } from '@/shared/format/number';
import { formatDate } from '@/shared/format/time';
import { formatPiecePrice } from '@/shared/format/money';
import { usePartWords } from '@/shared/i18n/part-words';
import { AskButton } from '../asking/ask-button';
import parts from '../catalogue/parts.module.css';
import { useText } from './texts';
import styles from './wants.module.css';

export function WantTable({ wants, ended }: { wants: Want[]; ended: boolean }): ReactNode {
  const t = useText();
  const columns: Column<Want>[] = [
    { title: t('part'), render: (want) => <Name want={want} /> },
    { title: t('pieces'), align: 'right', render: (want) => <Pieces want={want} /> },
    priceColumn(t('targetPrice'), wants, ({ targetPrice }) => targetPrice),
    ended
      ? {
          title: t('status'),
          render: ({ status }) => (
            <StatusTag tone={status === 'BOUGHT' ? 'good' : 'plain'}>{t(status)}</StatusTag>
          ),
        }
      : { title: t('onOffer'), render: (want) => <OnOffer want={want} /> },
    { title: t(ended ? 'endedOn' : 'expires'), render: ({ expiresTime }) => formatDate(expiresTime) },
    {
      title: t('action'),
      align: 'right',
      render: (want) => (ended ? <AskAgain want={want} /> : <OpenActions want={want} />),
    },
  ];
  return (
    <div className={parts.roomy}>
      <DataTable label={t('myWants')} columns={columns} rows={wants} rowKey={({ id }) => id} />
    </div>
  );
}

function Name({ want: { mpn, manufacturer, byValue, minDateCode } }: { want: Want }): ReactNode {
  const t = useText();
  const facts = [manufacturer, byValue && t('byValue'), minDateCode && t('orLater', { code: minDateCode })];
  return (
    <>
      <b className={styles.name}>{mpn}</b>
      <small>{facts.filter(Boolean).join(' · ')}</small>
    </>
  );
}

function Pieces({ want: { quantity, remaining } }: { want: Want }): ReactNode {
  const t = useText();
  const bought = BigInt(quantity) - BigInt(remaining);
  return (
    <>
      {formatAmount(quantity)}
      {bought > 0n && <small>{t('boughtSoFar', { pieces: formatAmount(String(bought)) })}</small>}
    </>
  );
}

function OnOffer({ want: { mpn, offer } }: { want: Want }): ReactNode {
  const t = useText();
  const words = usePartWords();
  if (!offer) return <span className="muted">{t('nothingYet')}</span>;
  const { part, grade, price, quantity } = offer;
  return (
    <>
      <b>{t('offerLine', { pieces: words.pieces(quantity), price: formatPiecePrice(price) })}</b>
      {exactKey(part.mpn) !== exactKey(mpn) && <small>{part.mpn}</small>}
      <small>
        {part.brand} · {words.grade(grade)}
      </small>
    </>
  );
}

function OpenActions({ want: { id, offer } }: { want: Want }): ReactNode {
  const t = useText();
  const withdraw = useApiMutation('withdrawWant', { invalidates: ['wants', 'wanted'] });
  return (
    <span className={styles.rowButtons}>
      {offer && (
        <ButtonLink size="small" type="primary" to={offer.link}>
          {t('buy')}
        </ButtonLink>
      )}
      <Button size="small" loading={withdraw.isPending} onClick={() => withdraw.mutate({ id })}>
        {t('withdraw')}
      </Button>
    </span>
  );
}

function AskAgain({ want }: { want: Want }): ReactNode {
  const t = useText();
  const { mpn, manufacturer, minDateCode, targetPrice } = want;
  const quantity = want.status === 'BOUGHT' ? want.quantity : want.remaining;
  const line = { mpn, manufacturer, minDateCode, targetPrice, quantity };
  return <AskButton line={line} label={t('askAgain')} button={{ size: 'small' }} />;
}
