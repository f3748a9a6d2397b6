import type { EndpointName } from '@partbook/contracts';
import { QueryClient, type Query } from '@tanstack/react-query';
import { i18n } from '../i18n/language';
import { useSession } from '../session/session';
import { isApiError } from './client';

export const queryClient = new QueryClient({
  defaultOptions: {
    // A server on this machine or its LAN answers even when the browser believes it is offline.
    queries: {
      networkMode: 'always',
      staleTime: 5_000,
      retry: (failures, error) => failures < 1 && isApiError(error, 'UNAVAILABLE'),
    },
    mutations: { networkMode: 'always' },
  },
});

/** Reads these endpoints again. A read in flight is dropped, since it may predate the change. */
export async function invalidate(...names: EndpointName[]): Promise<void> {
  const filter = { predicate: (query: Query) => names.some((name) => name === query.queryKey[0]) };
  await queryClient.cancelQueries(filter);
  await queryClient.invalidateQueries(filter);
}

// Answers come in the language they were asked in.
i18n.on('languageChanged', () => void queryClient.invalidateQueries());

useSession.subscribe((session, before) => {
  if (before.member && before.member.id !== session.member?.id) {
    const owner = before.member.id;
    queryClient.removeQueries({ predicate: (query) => query.queryKey[2] === owner });
  }
});
