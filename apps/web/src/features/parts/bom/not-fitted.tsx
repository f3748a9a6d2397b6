import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Pager } from '@/shared/components/pager';
import type { Draft } from '../drafts/draft';
import { editLines } from '../drafts/edit-draft';
import { joinFacts, titleOf } from './quote-words';
import styles from './quote.module.css';
import { useText } from './texts';
import { usePaged } from './use-paged';

export function NotFitted({ draft: { id, lines } }: { draft: Draft }): ReactNode {
  const t = useText();
  const [page, setPageNo] = usePaged(
    lines.filter(({ fitted }) => !fitted),
    20,
  );
  if (page.totalElements === 0) return null;
  return (
    <details className={styles.notFitted}>
      <summary>{t('notFittedLines', { count: page.totalElements })}</summary>
      {page.content.map((line) => (
        <p key={line.key}>
          <span>
            {joinFacts([...new Set([titleOf(line), line.value, line.package, line.designators])])} ×{' '}
            {line.quantity}
          </span>
          <Button size="small" onClick={() => editLines(id, [line], { fitted: true })}>
            {t('fitIt')}
          </Button>
        </p>
      ))}
      <Pager page={page} onChange={setPageNo} />
    </details>
  );
}
