import { LIMITS, MY_WANTS_PATH } from '@partbook/contracts';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { useApiMutation, useApiQuery } from '@/shared/api/hooks';
import { formatAmount } from '@/shared/format/number';
import { useLoginPath } from '@/shared/routing/paths';
import { useMember } from '@/shared/session/session';
import { toast } from '@/shared/toast/toast';
import type { AskedLine } from './ask-dialog';
import styles from './asking.module.css';
import { useText } from './texts';

interface AskForListProps {
  quoteId: string;
  lines: AskedLine[];
  disabled: boolean;
}

/** Asks for all that a quote lacks in one click. Asking again replaces those wants, and does not add to them. */
export function AskForList({ quoteId, lines, disabled }: AskForListProps): ReactNode {
  const t = useText();
  const member = useMember();
  const navigate = useNavigate();
  const loginPath = useLoginPath();
  const open = useApiQuery('wants', { quoteId, pageSize: 1 }).data?.totalElements ?? 0;
  const ask = useApiMutation('addWants', {
    invalidates: ['wants', 'wanted'],
    onSuccess({ added, leftOut }) {
      toast.success(t('askedMany', { count: added }));
      const limit = formatAmount(String(LIMITS.openWants));
      if (leftOut > 0) toast.warning(t('leftOut', { count: leftOut, limit }));
    },
  });
  if (lines.length === 0 && open === 0) return null;

  const count = lines.length;
  return (
    <div className={styles.list}>
      {open > 0 && <Link to={MY_WANTS_PATH}>{t('openWants', { count: open })}</Link>}
      {count > 0 && (
        <Button
          size="small"
          title={t('missing', { count })}
          disabled={disabled}
          loading={ask.isPending}
          onClick={() => (member ? ask.mutate({ quoteId, lines }) : void navigate(loginPath))}
        >
          {open >= count ? t('askAgain') : t('askMissing', { count })}
        </Button>
      )}
    </div>
  );
}
