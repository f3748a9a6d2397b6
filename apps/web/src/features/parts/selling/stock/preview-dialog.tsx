import { LIMITS, type OfferResult } from '@partbook/contracts';
import { useQuery } from '@tanstack/react-query';
import { Alert, Button, Checkbox, Modal } from 'antd';
import { useId, useState, type ReactNode } from 'react';
import { api, errorMessage } from '@/shared/api/client';
import { useApiMutation } from '@/shared/api/hooks';
import { invalidate } from '@/shared/api/query-client';
import { QueryPanel } from '@/shared/components/panel-state';
import { exact } from '@/shared/format/exact';
import { formatMoney } from '@/shared/format/money';
import { useCommonText } from '@/shared/i18n/common-texts';
import { usePartWords } from '@/shared/i18n/part-words';
import { toast } from '@/shared/toast/toast';
import { useText } from '../texts';
import { isReadable, type OfferChange } from './edits';
import { PreviewTable, type PreviewedChange } from './preview-table';
import styles from './stock.module.css';

/** By lot: why its edit was not applied. */
export type Refusals = Record<string, string>;

type Outcome = Pick<OfferResult, 'status' | 'sold' | 'proceeds'>;

interface PreviewDialogProps {
  changes: OfferChange[];
  onDone: (doneIds: string[], refusals: Refusals) => void;
  onClose: () => void;
}

/** What needs a second look comes first. */
function urgencyOf({ status, farFrom, sold }: PreviewedChange): number {
  return [sold !== '0', farFrom !== null, status === 'REFUSED'].lastIndexOf(true);
}

/** More changes than one request takes stay in the sheet for the next. */
async function previewOf(changes: OfferChange[], unreadable: string): Promise<PreviewedChange[]> {
  const some = changes.slice(0, LIMITS.tableLines);
  const offers = some.map(({ offer }) => offer).filter(isReadable);
  const { results } = offers.length > 0 ? await api.previewOffers({ offers }) : { results: [] };
  const byLot = new Map(results.map((result) => [result.lotId, result]));
  const refused = {
    status: 'REFUSED',
    sold: '0',
    proceeds: '0',
    message: unreadable,
    farFrom: null,
  } as const;
  return some
    .map((change) => ({
      ...change,
      ...(byLot.get(change.row.lotId) ?? { ...refused, offered: change.row.offered }),
    }))
    .sort((left, right) => urgencyOf(right) - urgencyOf(left));
}

const isRefused = ({ status }: Outcome): boolean => status === 'REFUSED';

export function PreviewDialog({ changes, onDone, onClose }: PreviewDialogProps): ReactNode {
  const t = useText();
  const common = useCommonText();
  const summarise = useSummary();
  // It is read once, so that what is applied is what was shown.
  const query = useQuery({
    queryKey: [useId()],
    queryFn: () => previewOf(changes, t('unreadable')),
    staleTime: 'static',
    gcTime: 0,
    retry: false,
  });
  const [takesFar, setTakesFar] = useState(true);
  const previewed = query.data ?? [];
  const far = previewed.filter(({ farFrom }) => farFrom !== null).length;
  const refused = previewed.filter(isRefused);
  const chosen = previewed.filter((change) => !isRefused(change) && (takesFar || change.farFrom === null));
  const apply = useApiMutation('setOffers', {
    toastErrors: false,
    onSuccess: ({ results }) => void finish(results),
  });

  async function finish(results: OfferResult[]): Promise<void> {
    // The edits stand in for the rows until those are fresh, so that no old price shows in between.
    await invalidate('stockSheet');
    const reasons = [
      ...refused.map(({ row, message }) => [row.lotId, message]),
      ...results.filter(isRefused).map(({ lotId, message }) => [lotId, message]),
    ];
    const done = results.filter((result) => !isRefused(result));
    onDone(
      done.map(({ lotId }) => lotId),
      Object.fromEntries(reasons),
    );
    if (done.length > 0) toast.success(summarise(done, 'soldAtOnce'));
    if (reasons.length > 0) toast.error(t('someRefused', { count: reasons.length }));
  }

  const footer = (
    <>
      <Button onClick={onClose}>{common('cancel')}</Button>
      <Button
        type="primary"
        disabled={chosen.length === 0}
        loading={apply.isPending || apply.isSuccess}
        onClick={() => apply.mutate({ offers: chosen.map(({ offer }) => offer) })}
      >
        {t('apply', { count: chosen.length, lots: chosen.length.toLocaleString('en') })}
      </Button>
    </>
  );
  return (
    <Modal
      open
      centered
      width={960}
      title={t('preview')}
      footer={footer}
      mask={{ closable: false }}
      onCancel={onClose}
    >
      <QueryPanel query={query}>
        {() => (
          <div className={styles.stack}>
            {chosen.length > 0 && <p className={styles.summary}>{summarise(chosen, 'wouldSellAtOnce')}</p>}
            {refused.length > 0 && (
              <Alert type="error" showIcon title={t('wouldBeRefused', { count: refused.length })} />
            )}
            {far > 0 && (
              <Alert
                type="warning"
                showIcon
                title={t('farCount', { count: far })}
                action={
                  <Checkbox checked={!takesFar} onChange={({ target }) => setTakesFar(!target.checked)}>
                    {t('leaveOut')}
                  </Checkbox>
                }
              />
            )}
            <PreviewTable changes={previewed} />
            {apply.error && <Alert type="error" showIcon title={errorMessage(apply.error)} />}
          </div>
        )}
      </QueryPanel>
    </Modal>
  );
}

function useSummary(): (outcomes: Outcome[], sale: 'soldAtOnce' | 'wouldSellAtOnce') => string {
  const t = useText();
  const words = usePartWords();
  return (outcomes, sale) => {
    const withdrawn = outcomes.filter(({ status }) => status === 'WITHDRAWN').length;
    const priced = outcomes.length - withdrawn;
    const sold = outcomes.reduce((sum, outcome) => sum + BigInt(outcome.sold), 0n);
    const proceeds = outcomes.reduce((sum, outcome) => sum + exact(outcome.proceeds), 0n);
    return [
      priced > 0 && t('pricedCount', { count: priced, lots: priced.toLocaleString('en') }),
      withdrawn > 0 && t('withdrawnCount', { count: withdrawn, lots: withdrawn.toLocaleString('en') }),
      sold > 0n && t(sale, { pieces: words.pieces(sold), proceeds: formatMoney(proceeds) }),
    ]
      .filter(Boolean)
      .join(' · ');
  };
}
