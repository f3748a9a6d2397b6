import {
  CheckCircleFilled,
  CloseCircleFilled,
  CloseOutlined,
  LoadingOutlined,
  WarningFilled,
} from '@ant-design/icons';
import type { NewOrder } from '@partbook/contracts';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { isSandboxControl, isShownOnce } from '@/shared/api/change-kinds';
import {
  concerns,
  removeChange,
  useChanges,
  type Outcome,
  type TrackedChange,
} from '@/shared/api/change-store';
import { errorMessage, isApiError, isOutcomeUnknown } from '@/shared/api/client';
import { useNames } from '@/shared/components/part-title';
import { isSiteChange } from '@/shared/api/site-channel';
import { formatTime } from '@/shared/format/time';
import { useCommonText } from '@/shared/i18n/common-texts';
import { useMember } from '@/shared/session/session';
import styles from './change-notices.module.css';
import { useText } from './texts';

const ICONS = {
  checking: LoadingOutlined,
  done: CheckCircleFilled,
  failed: CloseCircleFilled,
  unknown: WarningFilled,
};

/** The changes whose reply is overdue, and the outcomes that came after their form had gone. */
export function ChangeNotices(): ReactNode {
  const memberId = useMember()?.id ?? null;
  const { changes } = useChanges();
  return changes
    .filter((change) => (change.isChecking || change.outcome) && concerns(change, memberId))
    .map((change) => <ChangeNotice key={change.key} change={change} />);
}

function stateOf(outcome: Outcome | undefined): keyof typeof ICONS {
  if (!outcome) return 'checking';
  if (outcome.isDone) return 'done';
  const isOpen = isOutcomeUnknown(outcome.error) || isApiError(outcome.error, 'NEEDS_APPROVAL');
  return isOpen ? 'unknown' : 'failed';
}

function ChangeNotice({ change }: { change: TrackedChange }): ReactNode {
  const t = useText();
  const common = useCommonText();
  const { key, name, outcome } = change;
  const title = useTitle(change);
  const holdsSecret = isSiteChange(change) && isShownOnce(change.name);
  const [isHidden, setIsHidden] = useState(false);
  // Not `lazy`, which would take the whole site down if the code could not be downloaded.
  const { data: details } = useQuery({
    queryKey: ['changeDetails'],
    queryFn: () => import('./change-details'),
    enabled: outcome?.isDone === true && (name === 'addOrder' || holdsSecret),
    staleTime: 'static',
    retry: true,
  });
  const dismiss = (): void => removeChange(key);

  if (isHidden && !outcome) return null;
  if (details && outcome?.isDone && holdsSecret) {
    return <details.SecretDialog title={title} data={outcome.data} onClose={dismiss} />;
  }

  function text(): ReactNode {
    if (!outcome) return t('checking');
    if (!outcome.isDone) return errorMessage(outcome.error);
    return details && name === 'addOrder' ? <details.OrderResult data={outcome.data} /> : t('done');
  }
  const state = stateOf(outcome);
  const Icon = ICONS[state];
  const awaitsSecret = state === 'done' && holdsSecret;
  return (
    <div role="group" aria-label={title} className={styles.notice} data-change={state}>
      <Icon aria-hidden className={styles.icon} />
      <div>
        <strong>{title}</strong>
        <p>{text()}</p>
      </div>
      {!awaitsSecret && (
        <button
          type="button"
          aria-label={outcome ? common('close') : t('hide')}
          onClick={outcome ? dismiss : () => setIsHidden(true)}
        >
          <CloseOutlined aria-hidden />
        </button>
      )}
    </div>
  );
}

function useTitle(change: TrackedChange): string {
  const t = useText();
  const order = change.name === 'addOrder' && change.input ? (change.input as NewOrder) : null;
  const nameOf = useNames(order ? [order.symbol] : []);
  if (!isSiteChange(change))
    return t('console', { page: change.title ?? '', time: formatTime(change.sentTime) });
  const { name } = change;
  const title = t(isSandboxControl(name) ? 'sandbox' : name);
  if (!order) return title;
  const { direction, symbol, amount, price } = order;
  const terms = price === undefined ? '' : ` ${amount} × ${price}`;
  return `${title} · ${t(direction)} ${nameOf(symbol)}${terms}`;
}
