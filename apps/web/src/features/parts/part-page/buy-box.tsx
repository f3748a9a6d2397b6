import { LIMITS, type Part } from '@partbook/contracts';
import { keepPreviousData } from '@tanstack/react-query';
import { Button, Checkbox, Input } from 'antd';
import { useId, useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { errorMessage } from '@/shared/api/client';
import { useApiQuery } from '@/shared/api/hooks';
import { isSecondClick } from '@/shared/browser/double-click';
import { useDebounced } from '@/shared/browser/use-debounced';
import { QueryPanel } from '@/shared/components/panel-state';
import { useTextInAddress } from '@/shared/filters/use-filter';
import { formatAmount, UNKNOWN } from '@/shared/format/number';
import { formatPiecePrice } from '@/shared/format/money';
import { normaliseDecimal } from '@/shared/forms/normalise';
import { usePartWords } from '@/shared/i18n/part-words';
import { toast } from '@/shared/toast/toast';
import { DateCodeInput } from '../drafts/date-code-input';
import { addToList, buyNow, useShoppingList, type ListItem } from '../drafts/shopping';
import styles from './buy-box.module.css';
import { GradeChoice, Pricing } from './pricing';
import { useText } from './texts';
import { REREAD_MS, type GradedOffer } from './use-offers';
import type { Wish } from './use-wish';

interface BuyBoxProps {
  part: Part;
  offers: GradedOffer[];
  wish: Wish;
  onChange: (change: Wish) => void;
}

function parsePieces(typed: string): number | null {
  const digits = normaliseDecimal(typed);
  const pieces = /^\d+$/.test(digits) ? Number(digits) : 0;
  return pieces >= 1 && pieces <= LIMITS.tableQuantity ? pieces : null;
}

/** Its total is a quote of one line, which is what checkout will show. */
export function BuyBox({ part, offers, wish, onChange }: BuyBoxProps): ReactNode {
  const t = useText();
  const id = useId();
  const [fewest] = useState(() => fewestPieces(part));
  const [inAddress, setInAddress] = useTextInAddress('quantity');
  const [isCleared, setIsCleared] = useState(false);
  const [isDateCodeReadable, setIsDateCodeReadable] = useState(true);
  const typed = inAddress === '' && !isCleared ? String(fewest) : inAddress;
  const quantity = parsePieces(typed);
  const priced = useDebounced(quantity);
  const quote = useApiQuery(
    'quoteBom',
    { lines: [{ partId: part.id, quantity: priced ?? 0, ...wish }], preferCheaper: true },
    { enabled: priced !== null, placeholderData: keepPreviousData, refetchInterval: REREAD_MS },
  );
  const line = quote.data?.lines[0];
  const isCurrent = quantity === priced && !quote.isPlaceholderData;
  const chosen = offers.find(({ lotId }) => lotId === wish.lotId);

  function type(text: string): void {
    setIsCleared(text === '');
    setInAddress(text);
  }

  return (
    <div className={styles.box}>
      <Headline part={part} cheapest={offers[0]} />
      <div className={styles.fields}>
        <label htmlFor={`${id}-quantity`}>{t('quantity')}</label>
        <Input
          id={`${id}-quantity`}
          inputMode="numeric"
          autoComplete="off"
          maxLength={15}
          status={quantity === null ? 'error' : undefined}
          aria-invalid={quantity === null}
          value={typed}
          onChange={({ target }) => type(target.value)}
          onFocus={({ target }) => target.select()}
        />
        <label htmlFor={`${id}-date`}>{t('minDateCode')}</label>
        <DateCodeInput
          id={`${id}-date`}
          value={wish.minDateCode}
          onChange={(minDateCode) => onChange({ minDateCode })}
          onValidity={setIsDateCodeReadable}
        />
      </div>
      {wish.lotId ? (
        <div className={styles.chosenLot}>
          {t('onlyLot', { lotId: wish.lotId, dateCode: chosen?.dateCode ?? UNKNOWN })}
          <button type="button" onClick={() => onChange({ lotId: undefined, grade: undefined })}>
            {t('anyLot')}
          </button>
        </div>
      ) : (
        <Checkbox checked={wish.singleLot} onChange={({ target }) => onChange({ singleLot: target.checked })}>
          {t('singleLot')}
        </Checkbox>
      )}
      <div className={styles.result} aria-live="polite" aria-busy={quantity !== null && !isCurrent}>
        {quantity === null ? (
          <p role="alert" className={styles.warning}>
            {t('wholePieces', { limit: formatAmount(String(LIMITS.tableQuantity)) })}
          </p>
        ) : (
          <QueryPanel query={{ ...quote, data: quote.error ? undefined : quote.data }}>
            {({ pricesIncludeVat }) =>
              line && (
                <>
                  {!wish.lotId && (
                    <GradeChoice line={line} wished={wish.grade} onChange={(grade) => onChange({ grade })} />
                  )}
                  <Pricing line={line} pricesIncludeVat={pricesIncludeVat} />
                </>
              )
            }
          </QueryPanel>
        )}
      </div>
      <Actions
        item={
          quantity === null || !isDateCodeReadable
            ? null
            : { partId: part.id, mpn: part.mpn, manufacturer: part.brand, quantity, ...wish }
        }
        isOnOffer={!isCurrent || line?.buy !== '0'}
      />
    </div>
  );
}

/** The least that can be bought of any grade in stock. */
function fewestPieces({ offers }: Part): number {
  return Math.min(
    ...offers.filter(({ bestAsk }) => bestAsk !== null).map(({ amountStep }) => Number(amountStep)),
  );
}

function Headline({ part, cheapest }: { part: Part; cheapest: GradedOffer | undefined }): ReactNode {
  const t = useText();
  const words = usePartWords();
  const stock = part.offers.reduce((sum, { offered }) => sum + BigInt(offered), 0n);
  return (
    <div className={styles.headline}>
      <span>
        <strong>{formatPiecePrice(cheapest?.price)}</strong> <span className="muted">{t('from')}</span>
      </span>
      <span className={styles.stock}>{t('inStock', { pieces: words.pieces(stock) })}</span>
    </div>
  );
}

function Actions({ item, isOnOffer }: { item: ListItem | null; isOnOffer: boolean }): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const list = useShoppingList();
  const [isAdding, setIsAdding] = useState(false);

  async function add(wanted: ListItem): Promise<void> {
    if (isSecondClick()) return;
    setIsAdding(true);
    try {
      await addToList(wanted);
      toast.success(t('added'));
    } catch (error) {
      toast.error(errorMessage(error));
    } finally {
      setIsAdding(false);
    }
  }

  return (
    <div className={styles.actions}>
      <Button
        type="primary"
        size="large"
        disabled={!item || !isOnOffer}
        onClick={() => item && void navigate(buyNow(item))}
      >
        {t('buyNow')}
      </Button>
      <Button size="large" disabled={!item} loading={isAdding} onClick={() => item && void add(item)}>
        {t('addToList')}
      </Button>
      {list && <Link to={list.path}>{t('myList', { lines: list.lineCount })}</Link>}
    </div>
  );
}
