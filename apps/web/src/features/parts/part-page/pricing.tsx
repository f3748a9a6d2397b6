import type { Grade, QuoteLine } from '@partbook/contracts';
import { Radio } from 'antd';
import type { ReactNode } from 'react';
import { Price } from '@/shared/components/price';
import { exact } from '@/shared/format/exact';
import { formatAmount } from '@/shared/format/number';
import { formatMoney, piecePriceDecimals } from '@/shared/format/money';
import { usePartWords } from '@/shared/i18n/part-words';
import styles from './buy-box.module.css';
import { useText } from './texts';

const LOTS_SHOWN = 5;

function totalOf({ cost, fee }: Pick<QuoteLine, 'cost' | 'fee'>): string {
  return formatMoney(exact(cost) + exact(fee));
}

interface GradeChoiceProps {
  line: QuoteLine;
  wished: Grade | undefined;
  onChange: (grade: Grade) => void;
}

/** What each grade would give, where there is a choice. Until the buyer chooses, the quote does. */
export function GradeChoice({ line, wished, onChange }: GradeChoiceProps): ReactNode {
  const t = useText();
  const words = usePartWords();
  const options = line.options
    .filter(({ grade, buy }) => buy !== '0' || grade === wished)
    .toSorted((left, right) => left.grade.localeCompare(right.grade));
  if (options.length < 2) return null;
  return (
    <div role="radiogroup" aria-label={t('grade')} className={styles.grades}>
      {options.map((option) => (
        <Radio
          key={option.grade}
          name="grade"
          checked={wished ? option.grade === wished : option.symbol === line.symbol}
          onChange={() => onChange(option.grade)}
        >
          <span>{words.gradeInFull(option.grade)}</span>{' '}
          <span className="figure muted">
            {words.pieces(option.buy)} · {totalOf(option)}
          </span>
        </Radio>
      ))}
    </div>
  );
}

export function Pricing({
  line,
  pricesIncludeVat,
}: {
  line: QuoteLine;
  pricesIncludeVat: boolean;
}): ReactNode {
  const t = useText();
  const words = usePartWords();
  const lots = line.lots.slice(0, LOTS_SHOWN);
  const decimals = piecePriceDecimals(lots.map(({ price }) => price));
  if (line.buy === '0') return <Warning line={line} />;
  return (
    <>
      <table className={styles.lots} aria-label={t('youGet')}>
        <tbody>
          {lots.map((lot) => (
            <tr key={`${lot.lotId} ${lot.price}`}>
              <th scope="row">{t('lotLine', lot)}</th>
              <td>{words.pieces(lot.quantity)}</td>
              <td>
                <Price value={lot.price} decimals={decimals} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {line.lots.length > LOTS_SHOWN && (
        <small>{t('moreLots', { count: line.lots.length - LOTS_SHOWN })}</small>
      )}
      <Warning line={line} />
      <dl className={styles.sums}>
        {exact(line.fee) > 0n && (
          <div>
            <dt>{t('fee')}</dt>
            <dd>{formatMoney(line.fee)}</dd>
          </div>
        )}
        <div className={styles.total}>
          <dt>{t('total')}</dt>
          <dd>{totalOf(line)}</dd>
        </div>
      </dl>
      <small>{t(pricesIncludeVat ? 'withVat' : 'withoutVat')}</small>
    </>
  );
}

/** Says why the buyer would get more or fewer pieces than they asked for. */
function Warning({ line }: { line: QuoteLine }): ReactNode {
  const t = useText();
  const words = usePartWords();
  const option = line.options.find(({ symbol }) => symbol === line.symbol);
  const pieces = words.pieces(line.buy);
  if (BigInt(line.buy) > BigInt(line.needed))
    return (
      <p className={styles.warning}>{t('surplus', { step: formatAmount(option?.amountStep), pieces })}</p>
    );
  if (line.shortfall === '0' && line.buy !== '0') return null;
  return (
    <p className={styles.warning}>
      {line.buy === '0' ? t('none') : t('short', { pieces, missing: words.pieces(line.shortfall) })}{' '}
      {option?.limitedBy && t(option.limitedBy)}
    </p>
  );
}
