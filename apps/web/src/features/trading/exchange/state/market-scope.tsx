import { idSchema, type Market } from '@partbook/contracts';
import { createContext, use, useEffect, useMemo, useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { createStore, useStore, type StoreApi } from 'zustand';
import { followMarket, type MarketData } from './market-data';
import { editDraft, type Draft } from './order-draft';
import { restoreDraft, storeDraft } from './stored-draft';

interface Scope {
  market: Market;
  data: StoreApi<MarketData>;
  draft: StoreApi<Draft>;
}

const ScopeContext = createContext<Scope | null>(null);

/** Holds what the panels of one market share. Key it by symbol, so that another market starts afresh. */
export function MarketScope({ market, children }: { market: Market; children: ReactNode }): ReactNode {
  const [data] = useState(() => createStore<MarketData>(() => ({})));
  const [search] = useSearchParams();
  const [draft] = useState(() => createStore<Draft>(() => firstDraft(market, search)));
  useEffect(() => followMarket(market.symbol, data), [market.symbol, data]);

  // The form starts at the last price.
  useEffect(() => {
    const stop = data.subscribe(({ ticker }) => {
      if (!ticker) return;
      if (ticker.close && draft.getState().price === '') draft.setState({ price: ticker.close });
      stop();
    });
    return stop;
  }, [data, draft]);

  const scope = useMemo(() => ({ market, data, draft }), [market, data, draft]);
  return <ScopeContext value={scope}>{children}</ScopeContext>;
}

/** A link from the member's lots opens the form on selling that lot. */
function firstDraft({ symbol, baseKind }: Market, search: URLSearchParams): Draft {
  const lotId = idSchema.safeParse(search.get('sellLot')).data;
  const draft = restoreDraft(symbol);
  return lotId && baseKind === 'PART' ? { ...draft, direction: 'SELL', lotId } : draft;
}

function useScope(): Scope {
  const scope = use(ScopeContext);
  if (!scope) throw new Error('This panel needs a MarketScope around it');
  return scope;
}

export function useMarket(): Market {
  return useScope().market;
}

export function useMarketData<Value>(select: (data: MarketData) => Value): Value {
  return useStore(useScope().data, select);
}

export function useDraft(): Draft {
  return useStore(useScope().draft);
}

/** Reads the draft as it is at the time of the call, for work that outlasts a render. */
export function useReadDraft(): () => Draft {
  return useScope().draft.getState;
}

export function useEditDraft(): (change: Partial<Draft>) => void {
  const { draft, market, data } = useScope();
  return (change) => {
    draft.setState(editDraft(draft.getState(), change, market, data.getState().ticker?.close));
    storeDraft(market.symbol, draft.getState());
  };
}
