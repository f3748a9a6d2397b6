import { LIMITS } from '@partbook/contracts';
import { Button, Popconfirm } from 'antd';
import type { ReactNode } from 'react';
import { useApiMutation, useApiQuery } from '@/shared/api/hooks';
import { Pager } from '@/shared/components/pager';
import { QueryPanel } from '@/shared/components/panel-state';
import { TabBar } from '@/shared/components/tab-bar';
import { Section, TitledPage } from '@/shared/components/titled-page';
import { useFilter } from '@/shared/filters/use-filter';
import { formatAmount } from '@/shared/format/number';
import { AskButton } from '../asking/ask-button';
import { BuyOffered } from './buy-offered';
import { useText } from './texts';
import { WantTable } from './want-table';
import styles from './wants.module.css';

const REREAD_MS = 15_000;

export function MyWantsPage(): ReactNode {
  const t = useText();
  const [{ ended, page: pageNo }, change] = useFilter<{ ended: boolean; page: number | undefined }>(
    (params) => ({
      ended: params.has('ended'),
      page: Number(params.get('page')) || undefined,
    }),
  );
  const query = useApiQuery('wants', { ended, pageNo }, { staleTime: 0, refetchInterval: REREAD_MS });
  const withdrawAll = useApiMutation('withdrawAllWants', { invalidates: ['wants', 'wanted'] });
  const open = ended ? 0 : (query.data?.totalElements ?? 0);

  return (
    <TitledPage
      title={t('myWants')}
      description={t('myWantsIntro', {
        count: LIMITS.wantDays,
        limit: formatAmount(String(LIMITS.openWants)),
      })}
      actions={<AskButton line={{}} label={t('askForPart')} button={{}} />}
    >
      <Section flush>
        <div className={styles.toolbar}>
          <TabBar
            label={t('show')}
            tabs={(['open', 'ended'] as const).map((key) => ({ key, label: t(key) }))}
            active={ended ? 'ended' : 'open'}
            onChange={(key) => change({ ended: key === 'ended', page: undefined })}
          />
          {open > 0 && (
            <span className={styles.buttons}>
              <Popconfirm
                title={t('confirmWithdrawAll', { count: open })}
                onConfirm={() => withdrawAll.mutate({})}
              >
                <Button loading={withdrawAll.isPending}>{t('withdrawAll')}</Button>
              </Popconfirm>
              {query.data?.content.some(({ offer }) => offer) && <BuyOffered />}
            </span>
          )}
        </div>
        <QueryPanel query={query} empty={t(ended ? 'noEndedWants' : 'noOpenWants')}>
          {(page) => (
            <>
              <WantTable wants={page.content} ended={ended} />
              <Pager page={page} onChange={(chosen) => change({ page: chosen })} />
            </>
          )}
        </QueryPanel>
      </Section>
    </TitledPage>
  );
}
