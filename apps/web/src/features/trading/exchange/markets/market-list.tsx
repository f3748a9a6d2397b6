import { SearchOutlined } from '@ant-design/icons';
import { LIMITS, type Ticker } from '@partbook/contracts';
import { keepPreviousData } from '@tanstack/react-query';
import { Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { useFavourites } from '@/shared/api/favourites';
import { useApiQuery } from '@/shared/api/hooks';
import { useMarkets } from '@/shared/api/markets';
import { useIsPartMarket } from '@/shared/api/part-market';
import { useDebounced } from '@/shared/browser/use-debounced';
import { Loading, QueryPanel } from '@/shared/components/panel-state';
import { TabBar } from '@/shared/components/tab-bar';
import { classNames } from '@/shared/format/text';
import { normaliseText } from '@/shared/forms/normalise';
import { useHasDigitalAssets } from '@/shared/site/traits';
import { Panel } from '../panel/panel';
import panel from '../panel/panel.module.css';
import { useText } from '../texts';
import { MarketRow } from './market-row';
import styles from './markets.module.css';

const GROUPS = ['favourites', 'all', 'PART', 'DIGITAL'] as const;
const PARTS_ONLY_GROUPS = ['favourites', 'PART'] as const;
type Group = (typeof GROUPS)[number];

/** Only the busiest markets are listed. A search reaches the others. */
const MARKETS_LISTED = 50;

interface MarketListProps {
  current: string;
  className?: string;
  onChosen?: () => void;
}

export function MarketList({ current, className, onChosen }: MarketListProps): ReactNode {
  const t = useText();
  const hasDigitalAssets = useHasDigitalAssets();
  const [chosen, setGroup] = useState<Group>();
  const [typed, setTyped] = useState('');
  const search = useDebounced(normaliseText(typed).toUpperCase());
  const opensOnParts = useIsPartMarket(current);
  const group = chosen ?? (!hasDigitalAssets || (opensOnParts && !search) ? 'PART' : 'all');
  const isDeciding = opensOnParts === undefined;
  const rows = { current, onChosen };

  return (
    <Panel label={t('markets')} className={className}>
      <div className={styles.search}>
        <Input
          variant="filled"
          allowClear
          maxLength={LIMITS.unitCharacters}
          prefix={<SearchOutlined aria-hidden className={styles.searchIcon} />}
          placeholder={t('search')}
          aria-label={t('search')}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </div>
      <TabBar
        className={styles.groups}
        label={t('markets')}
        tabs={(hasDigitalAssets ? GROUPS : PARTS_ONLY_GROUPS).map((key) => ({ key, label: t(key) }))}
        active={group}
        onChange={setGroup}
      />
      <div className={panel.columns}>
        <span>{t(group === 'PART' ? 'part' : 'marketAndTurnover')}</span>
        <span>{t('priceAndChange')}</span>
      </div>
      <div className={classNames(panel.scroll, 'live')}>
        {isDeciding && <Loading />}
        {!isDeciding && group === 'favourites' && <FavouriteMarkets search={search} {...rows} />}
        {!isDeciding && group !== 'favourites' && (
          <FoundMarkets
            query={{
              q: search || undefined,
              kind: group === 'all' ? undefined : group,
              size: MARKETS_LISTED,
            }}
            {...rows}
          />
        )}
      </div>
    </Panel>
  );
}

type RowSettings = Pick<MarketListProps, 'current' | 'onChosen'>;

function FavouriteMarkets({ search, ...rows }: RowSettings & { search: string }): ReactNode {
  const t = useText();
  const { query } = useFavourites();
  return (
    <QueryPanel query={query} membersOnly empty={t('noFavourites')}>
      {(symbols) => <FoundMarkets query={{ symbols: symbols.join(','), q: search || undefined }} {...rows} />}
    </QueryPanel>
  );
}

interface FoundMarketsProps extends RowSettings {
  query: { symbols?: string; q?: string; kind?: 'PART' | 'DIGITAL'; size?: number };
}

function FoundMarkets({ query, ...rows }: FoundMarketsProps): ReactNode {
  const t = useText();
  // Reading the list again would reorder it under the pointer. Its rows follow the feed instead.
  const tickers = useApiQuery('tickers', query, {
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
  });
  return (
    <QueryPanel query={tickers} empty={t('noMatches')}>
      {(found) => <Rows tickers={found} {...rows} />}
    </QueryPanel>
  );
}

function Rows({ tickers, current, onChosen }: RowSettings & { tickers: Ticker[] }): ReactNode {
  const favourites = useFavourites();
  const markets = useMarkets(tickers.map(({ symbol }) => symbol));
  return (
    <ul className={styles.rows}>
      {tickers.map((ticker) => (
        <MarketRow
          key={ticker.symbol}
          listed={ticker}
          market={markets.get(ticker.symbol)}
          isCurrent={ticker.symbol === current}
          favourites={favourites}
          onChosen={onChosen}
        />
      ))}
    </ul>
  );
}
