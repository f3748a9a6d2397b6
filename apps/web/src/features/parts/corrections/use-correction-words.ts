import type { Correction, CorrectionShare, LotEdit } from '@partbook/contracts';
import { formatAmount, UNKNOWN } from '@/shared/format/number';
import { useText as useLotText } from '../warehouse/texts';
import { useText } from './texts';

export function arrow(before: string, after: string): string {
  return `${before || UNKNOWN} → ${after || UNKNOWN}`;
}

/** Gives the function that says what a correction changed, a phrase for each thing. */
export function useCorrectionWords(): (correction: Correction & Partial<CorrectionShare>) => string[] {
  const t = useText();
  const lot = useLotText();

  function editText({ field, before, after }: LotEdit): string {
    if (field === 'photos') return lot('photos');
    const name = field === 'bin' ? t('bin') : lot(field === 'storageFeePerDay' ? 'rate' : field);
    return `${name} ${arrow(before, after)}`;
  }

  return ({ line, edits, newUnit, newLotId, lost = '0', found = '0', restored = '0', regraded = '0' }) => {
    const grade = newUnit?.at(-1) ?? '';
    const phrases = [
      line &&
        line.before !== line.after &&
        `${lot('counted')} ${arrow(formatAmount(line.before), formatAmount(line.after))}`,
      line && newUnit && t('nowGrade', { grade }),
      lost !== '0' && t('lost', { pieces: formatAmount(lost) }),
      found !== '0' && t('found', { pieces: formatAmount(found) }),
      restored !== '0' && t('restored', { pieces: formatAmount(restored) }),
      regraded !== '0' && t('regraded', { grade, lotId: newLotId ?? '', pieces: formatAmount(regraded) }),
      ...edits.map(editText),
    ];
    return phrases.filter((phrase) => typeof phrase === 'string');
  };
}
