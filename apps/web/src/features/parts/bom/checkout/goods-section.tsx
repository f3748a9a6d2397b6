import type { ReactNode } from 'react';
import { DataTable, type Column } from '@/shared/components/data-table';
import { Pager } from '@/shared/components/pager';
import { Empty } from '@/shared/components/panel-state';
import { PartTitle } from '@/shared/components/part-title';
import { priceColumn } from '@/shared/components/price';
import { Section } from '@/shared/components/titled-page';
import { classNames } from '@/shared/format/text';
import { formatMoney } from '@/shared/format/money';
import parts from '../../catalogue/parts.module.css';
import common from '../bom.module.css';
import { LotsCell } from '../lots-cell';
import { Pieces } from '../quote-table';
import { useQuoteWords } from '../quote-words';
import { useText as useQuoteText } from '../texts';
import { usePaged } from '../use-paged';
import type { Basket, Row } from '../use-quote';
import styles from './checkout.module.css';
import { useText } from './texts';

export function GoodsSection({ basket }: { basket: Basket }): ReactNode {
  const t = useText();
  const quoteText = useQuoteText();
  const words = useQuoteWords();
  const [page, setPageNo] = usePaged(basket.priced, 10);
  const columns: Column<Row>[] = [
    {
      title: quoteText('part'),
      render: ({ part, option }) => part && <PartTitle part={{ ...part, grade: option?.grade }} />,
    },
    {
      title: quoteText('dateCode'),
      render: (row) => <LotsCell lots={row.lots} conditions={words.rowConditions(row)} />,
    },
    { title: quoteText('pieces'), align: 'right', render: (row) => <Pieces row={row} /> },
    priceColumn(quoteText('worstPrice'), page.content, ({ worstPrice }) => worstPrice),
    { title: quoteText('cost'), align: 'right', render: ({ cost }) => <b>{formatMoney(cost)}</b> },
  ];
  const hasGaps = basket.leftOut.length + basket.short > 0;
  return (
    <Section
      flush
      title={t('parts')}
      description={hasGaps && <span className={common.attention}>{words.gaps(basket)}</span>}
    >
      {page.totalElements === 0 ? (
        <Empty>{t('nothingToBuy')}</Empty>
      ) : (
        <div className={classNames(parts.roomy, styles.goods)}>
          <DataTable
            label={t('parts')}
            columns={columns}
            rows={page.content}
            rowKey={({ lines }) => String(lines[0]?.key)}
          />
        </div>
      )}
      <Pager page={page} onChange={setPageNo} />
    </Section>
  );
}
