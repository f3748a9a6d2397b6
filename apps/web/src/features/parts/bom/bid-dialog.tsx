import { decimalsOf, PART_PRICE_SCALE, type Bids, type PastBid as PlacedBid } from '@partbook/contracts';
import { useMutation } from '@tanstack/react-query';
import { Alert, Button, Input, InputNumber } from 'antd';
import { useState, type ReactNode } from 'react';
import { useIsBusy, useSendChange, type SendChange } from '@/shared/api/change-hooks';
import { errorMessage, isApiError } from '@/shared/api/client';
import { useApiQuery } from '@/shared/api/hooks';
import { invalidate } from '@/shared/api/query-client';
import { sendChange } from '@/shared/api/send-change';
import { isSecondClick } from '@/shared/browser/double-click';
import { Pager } from '@/shared/components/pager';
import { refreshAccount } from '@/shared/feed/account-queries';
import { exact, multiply, parseExact, plain, roundUp } from '@/shared/format/exact';
import { formatPiecePrice, formatMoneyAtMost } from '@/shared/format/money';
import { FormDialog } from '@/shared/forms/form-dialog';
import { normaliseDecimal } from '@/shared/forms/normalise';
import { usePartWords } from '@/shared/i18n/part-words';
import { siteCurrencySign } from '@/shared/site/traits';
import { toast } from '@/shared/toast/toast';
import type { Draft, WantedPart } from '../drafts/draft';
import { editHistory } from '../drafts/edit-draft';
import { Blockers, useBidBlockers } from './blockers';
import styles from './bom.module.css';
import { PastBid } from './part-cell';
import { parseCount } from './quote-terms';
import { useText } from './texts';
import { usePaged } from './use-paged';

interface Bid {
  want: WantedPart;
  amount: bigint;
  typed: string;
  /** Null while what was typed is no price. */
  price: bigint | null;
}

interface BidDialogProps {
  draft: Draft;
  /** Each one's `needed` is what is still missing. */
  missing: WantedPart[];
  onClose: () => void;
}

function bidOf(want: WantedPart, typed: string): Bid {
  const text = normaliseDecimal(typed);
  const price = decimalsOf(text) > PART_PRICE_SCALE ? null : parseExact(text) || null;
  return { want, typed, price, amount: roundUp(BigInt(want.needed), BigInt(want.book?.amountStep ?? 1)) };
}

/** Lines that named different lots of one part share a bid, which takes any lot. */
function byPart(wants: WantedPart[]): WantedPart[] {
  const parts = new Map<string, WantedPart>();
  for (const want of wants) {
    const needed = BigInt(want.needed) + BigInt(parts.get(want.part.id)?.needed ?? 0);
    parts.set(want.part.id, { ...want, needed: String(needed) });
  }
  return [...parts.values()];
}

/** What a bid freezes: its price and its fee. */
function holdOf({ want, price, amount }: Bid): bigint {
  const turnover = (price ?? 0n) * amount;
  return turnover + multiply(turnover, exact(want.bidFeeRate));
}

/** Returns the refusals, by part. */
async function placeBids(
  send: SendChange,
  draftId: string,
  bids: Bid[],
): Promise<Map<string, string | null>> {
  const refusals = new Map<string, string | null>();
  const lines: Bids['lines'] = [];
  const sent: Omit<PlacedBid, 'time'>[] = [];
  for (const { want, amount, price } of bids) {
    try {
      const { symbol } = want.book ?? (await send('openPartBook', { partId: want.part.id, grade: 'B' }));
      const terms = { amount: String(amount), price: plain(price ?? 0n) };
      lines.push({ symbol, ...terms });
      sent.push({ partId: want.part.id, ...terms });
    } catch (error) {
      // Past the day's quota of new markets, the other parts still get their bids.
      if (!isApiError(error, 'RATE_LIMITED')) throw error;
      refusals.set(want.part.id, errorMessage(error));
    }
  }
  if (lines.length === 0) return refusals;

  // The quote must learn of the bids even if the dialog has been closed by then.
  const result = await sendChange('bidForBom', { lines });
  for (const [position, { partId }] of sent.entries())
    refusals.set(partId, result.lines[position]?.message ?? null);
  const placed = sent.filter(({ partId }) => refusals.get(partId) === null);
  editHistory(draftId, (history) => ({
    ...history,
    bids: [
      ...history.bids.filter(({ partId }) => refusals.get(partId) !== null),
      ...placed.map((bid) => ({ ...bid, time: Date.now() })),
    ],
  }));
  return refusals;
}

export function BidDialog({ draft, missing, onClose }: BidDialogProps): ReactNode {
  const t = useText();
  const send = useSendChange();
  const [prices, setPrices] = useState<Record<string, string>>({});
  const [counts, setCounts] = useState<Record<string, string>>({});
  const bidFor = new Set(draft.history.bids.map(({ partId }) => partId));
  // With no price to start from, a second bid, or one that ignores a condition, is never an accident.
  const firstPrice = ({ part, hasConditions, worstPrice }: WantedPart): string =>
    bidFor.has(part.id) || hasConditions ? '' : (worstPrice ?? '');
  const bids = byPart(missing).map((want) =>
    bidOf({ ...want, needed: counts[want.part.id] ?? want.needed }, prices[want.part.id] ?? firstPrice(want)),
  );
  const given = bids.filter(({ typed }) => typed.trim() !== '');
  const total = given.reduce((sum, bid) => sum + holdOf(bid), 0n);
  const blockers = useBidBlockers(total);
  const [page, setPageNo] = usePaged(bids, 6);
  const place = useMutation({
    mutationFn: (placed: Bid[]) => placeBids(send, draft.id, placed),
    onError: (error) => toast.error(errorMessage(error)),
    onSettled() {
      refreshAccount();
      void invalidate('quoteBom');
    },
    onSuccess(refusals) {
      const placed = [...refusals.keys()].filter((id) => refusals.get(id) === null);
      setPrices({ ...prices, ...Object.fromEntries(placed.map((id) => [id, ''])) });
      if (placed.length > 0) toast.success(t('bidsPlaced', { count: placed.length }));
      if (placed.length === refusals.size) onClose();
    },
  });
  const isBusy = useIsBusy(place.isPending);
  const hasConditions = missing.some((want) => want.hasConditions);

  return (
    <FormDialog title={t('bidTitle')} onClose={onClose}>
      <div className={styles.dialog}>
        <p>{t('bidIntro')}</p>
        <Alert type="warning" showIcon title={t(hasConditions ? 'bidIgnoresConditions' : 'bidTakesAny')} />
        {page.content.map((bid) => (
          <BidRow
            key={bid.want.part.id}
            draft={draft}
            bid={bid}
            refusal={place.data?.get(bid.want.part.id)}
            onCount={(count) => setCounts({ ...counts, [bid.want.part.id]: String(count) })}
            onType={(typed) => setPrices({ ...prices, [bid.want.part.id]: typed })}
          />
        ))}
        <Pager page={page} onChange={setPageNo} />
        <Blockers blockers={blockers} />
        <Button
          type="primary"
          size="large"
          loading={isBusy}
          disabled={blockers.length > 0 || given.length === 0 || given.some(({ price }) => price === null)}
          onClick={() => !isSecondClick() && place.mutate(given)}
        >
          {t('placeBids', { amount: formatMoneyAtMost(total) })}
        </Button>
      </div>
    </FormDialog>
  );
}

interface BidRowProps {
  draft: Draft;
  bid: Bid;
  refusal: string | null | undefined;
  onCount: (pieces: number) => void;
  onType: (typed: string) => void;
}

function BidRow({
  draft,
  bid: { want, amount, typed, price },
  refusal,
  onCount,
  onType,
}: BidRowProps): ReactNode {
  const t = useText();
  const words = usePartWords();
  const { part, book } = want;
  const offers = useApiQuery(
    'offers',
    { symbol: book?.symbol ?? '', size: 1 },
    { enabled: book !== null, staleTime: 0 },
  );
  // The quote does not know of bids from elsewhere, nor of one whose reply was lost to a reload.
  const openBids = useApiQuery(
    'currentOrders',
    { symbol: book?.symbol, direction: 'BUY', pageSize: 1 },
    { enabled: book !== null, staleTime: 0 },
  ).data?.totalElements;
  const [best] = offers.data ?? [];
  const offer = best && { price: formatPiecePrice(best.price), dateCode: best.dateCode };
  const buysAtOnce = best !== undefined && price !== null && price >= exact(best.price);
  const fault = typed.trim() !== '' && price === null ? t('badPrice') : refusal;
  return (
    <div className={styles.bid}>
      <div>
        <b>{part.mpn}</b>
        <PastBid draft={draft} partId={part.id} />
      </div>
      <InputNumber
        prefix="×"
        aria-label={t('piecesOf', { mpn: part.mpn })}
        controls={false}
        min={1}
        max={Number.MAX_SAFE_INTEGER}
        precision={0}
        parser={parseCount}
        value={Number(want.needed)}
        onChange={(count) => count && onCount(Math.round(count))}
      />
      <Input
        prefix={siteCurrencySign()}
        inputMode="decimal"
        aria-label={t('priceOf', { mpn: part.mpn })}
        placeholder={t('unitPrice')}
        status={fault ? 'error' : undefined}
        value={typed}
        onChange={({ target }) => onType(target.value)}
      />
      {amount > BigInt(want.needed) && (
        <p className={styles.attention}>{t('roundedUp', { pieces: words.pieces(amount) })}</p>
      )}
      {fault && <p className={styles.warning}>{fault}</p>}
      {Boolean(openBids) && <p className={styles.attention}>{t('openBids', { count: openBids ?? 0 })}</p>}
      {offer && !fault && (
        <p className={buysAtOnce ? styles.attention : undefined}>
          {t(buysAtOnce ? 'buysAtOnce' : 'onOfferFrom', offer)}
        </p>
      )}
    </div>
  );
}
