import type { InputOf } from '@partbook/contracts';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useFavourites } from '@/shared/api/favourites';
import { useApiQuery, useSiteQuery } from '@/shared/api/hooks';
import { useIsPartMarket } from '@/shared/api/part-market';
import { useDebounced } from '@/shared/browser/use-debounced';
import { Loading, QueryPanel } from '@/shared/components/panel-state';
import { SearchBox } from '@/shared/components/search-box';
import { TabBar } from '@/shared/components/tab-bar';
import { useTextInAddress } from '@/shared/filters/use-filter';
import { normaliseText } from '@/shared/forms/normalise';
import { useHasDigitalAssets } from '@/shared/site/traits';
import { MarketTable } from './market-table';
import styles from './markets.module.css';
import { Section } from './section';
import { useText } from './texts';

const GROUPS = ['busiest', 'PART', 'DIGITAL', 'favourites'] as const;
const PARTS_ONLY_GROUPS = ['PART', 'favourites'] as const;

/** The server picks the few markets shown, so the page costs the same however many markets there are. */
const MARKETS_SHOWN = 10;

export function MarketBoard(): ReactNode {
  const t = useText();
  const hasDigitalAssets = useHasDigitalAssets();
  const [named, setGroup] = useTextInAddress('markets');
  const groups = hasDigitalAssets ? GROUPS : PARTS_ONLY_GROUPS;
  const chosen = groups.find((known) => known === named);
  const [typed, setTyped] = useTextInAddress('q');
  const q = useDebounced(normaliseText(typed)) || undefined;
  const site = useSiteQuery();
  const opensOnParts = useIsPartMarket(site.data?.defaultSymbol ?? null);
  const isDeciding = site.isLoading || opensOnParts === undefined;
  const group = chosen ?? (!hasDigitalAssets || (opensOnParts && !q) ? 'PART' : 'busiest');
  return (
    <Section title={t('markets')} more={{ label: t('allMarkets'), to: '/exchange' }}>
      <div className={styles.board}>
        <div className={styles.tools}>
          <TabBar
            className={styles.groups}
            label={t('markets')}
            tabs={groups.map((key) => ({ key, label: t(key) }))}
            active={group}
            onChange={setGroup}
          />
          <SearchBox className={styles.search} label={t('search')} value={typed} onChange={setTyped} />
        </div>
        {isDeciding && <Loading />}
        {!isDeciding && group === 'favourites' && <FavouriteMarkets q={q} />}
        {!isDeciding && group !== 'favourites' && (
          <FoundMarkets q={q} kind={group === 'busiest' ? undefined : group} size={MARKETS_SHOWN} />
        )}
      </div>
    </Section>
  );
}

function FavouriteMarkets({ q }: { q: string | undefined }): ReactNode {
  const t = useText();
  return (
    <QueryPanel query={useFavourites().query} membersOnly empty={t('noFavourites')}>
      {(symbols) => <FoundMarkets q={q} symbols={symbols.join(',')} />}
    </QueryPanel>
  );
}

function FoundMarkets(search: InputOf<'trendTickers'>): ReactNode {
  const t = useText();
  // Reading the list again would reorder it under the pointer. Its rows follow the feed instead.
  const query = useApiQuery('trendTickers', search, {
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
  });
  return (
    <QueryPanel query={query} empty={t(search.q ? 'noMatches' : 'noMarkets')}>
      {(tickers) => <MarketTable tickers={tickers} />}
    </QueryPanel>
  );
}
