import type { Market } from '@partbook/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useApiQuery } from '@/shared/api/hooks';
import { formatPiecePrice } from '@/shared/format/money';
import { partPath } from '@/shared/routing/part-paths';
import { DatasheetLink, Facts } from './facts';
import styles from './facts.module.css';
import { useText } from './texts';

const PROVIDERS_SHOWN = 3;

/** What the trading page says about a part. */
export function PartStrip({ market }: { market: Market }): ReactNode {
  const t = useText();
  const asset = useApiQuery('asset', { unit: market.base }, { staleTime: 60_000 }).data;
  if (!asset?.partId) return null;

  const { providers = [] } = asset;
  const others = providers.length > PROVIDERS_SHOWN ? ` +${providers.length - PROVIDERS_SHOWN}` : '';
  const limits = [market.minSellPrice, market.maxSellPrice];
  return (
    <section className={styles.strip} aria-label={t('details')}>
      <Facts
        className={styles.inline}
        facts={[
          [t('genre'), asset.genre],
          [t('brand'), asset.brand],
          [t('package'), asset.package],
          [t('datasheet'), <DatasheetLink key="datasheet" address={asset.datasheet} />],
          [t('provider'), providers.slice(0, PROVIDERS_SHOWN).join(', ') + others],
          [
            t('sellPrices'),
            limits.map((limit) => (limit ? formatPiecePrice(limit) : t('noLimit'))).join(' / '),
          ],
        ]}
      />
      <span className="muted">{t(asset.pricesIncludeVat ? 'withVat' : 'withoutVat')}</span>
      <Link to={partPath(asset.partId)}>{t('partPage')}</Link>
    </section>
  );
}
