import { siteTraitsOf } from '@partbook/contracts';
import { QueryObserver } from '@tanstack/react-query';
import { useSiteTraits } from '../site/traits';
import { callEndpoint } from './client';
import { queryClient } from './query-client';

/** Keeps the site's traits level with every answer about the site. */
export function followSite(): void {
  const observer = new QueryObserver(queryClient, {
    queryKey: ['site', {}, undefined],
    queryFn: ({ signal }) => callEndpoint('site', {}, { signal }),
    staleTime: Infinity,
  });
  observer.subscribe(({ data }) => {
    if (data) useSiteTraits.setState(siteTraitsOf(data));
  });
}
