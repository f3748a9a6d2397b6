import { LIMITS, type Want } from '@partbook/contracts';
import { useMutation } from '@tanstack/react-query';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { api, errorMessage } from '@/shared/api/client';
import { invalidate } from '@/shared/api/query-client';
import { toast } from '@/shared/toast/toast';
import { buyAgain, type ListItem } from '../drafts/shopping';
import { useText } from './texts';

function itemOf({ offer, minDateCode }: Want): ListItem | [] {
  if (!offer) return [];
  const { part, grade, quantity } = offer;
  const name = { partId: part.id, mpn: part.mpn, manufacturer: part.brand };
  return { ...name, grade, quantity, minDateCode: minDateCode ?? undefined };
}

/** The wants that are on offer come first, so the first one that is not ends the reading. */
async function readOffered(): Promise<ListItem[]> {
  const items: ListItem[] = [];
  for (let pageNo = 1; ; pageNo += 1) {
    const offered = (await api.wants({ pageNo, pageSize: LIMITS.pageSize })).content.flatMap(itemOf);
    items.push(...offered);
    if (offered.length < LIMITS.pageSize) return items;
  }
}

/** Opens a quote of every want that is on offer, on whichever page it is. */
export function BuyOffered(): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const read = useMutation({ mutationFn: readOffered, onError: (error) => toast.error(errorMessage(error)) });

  function open(items: ListItem[]): void {
    if (items.length > 0) void navigate(buyAgain(t('myWants'), items));
    else void invalidate('wants');
  }

  return (
    <Button
      type="primary"
      loading={read.isPending}
      onClick={() => read.mutate(undefined, { onSuccess: open })}
    >
      {t('buyAll')}
    </Button>
  );
}
