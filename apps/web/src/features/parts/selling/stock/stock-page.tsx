import type { ReactNode } from 'react';
import { useApiQuery } from '@/shared/api/hooks';
import { ButtonLink } from '@/shared/components/button-link';
import { QueryPanel } from '@/shared/components/panel-state';
import { CONSIGN_PATH } from '@/shared/routing/selling-paths';
import { useText } from '../texts';
import { StockSheet } from './stock-sheet';

/** The sheet can be thousands of rows, so it is read now and then, and not at each sale. */
const REFRESH_MS = 20_000;

export function StockPage(): ReactNode {
  const t = useText();
  // Typed prices are compared with the rows, so an earlier visit's are never shown.
  const query = useApiQuery('stockSheet', {}, { refetchInterval: REFRESH_MS, gcTime: 0 });
  const empty = (
    <>
      <span>{t('noStock')}</span>
      <ButtonLink type="primary" to={CONSIGN_PATH}>
        {t('consignFirst')}
      </ButtonLink>
    </>
  );
  return (
    <QueryPanel query={query} empty={empty}>
      {(rows) => <StockSheet rows={rows} />}
    </QueryPanel>
  );
}
