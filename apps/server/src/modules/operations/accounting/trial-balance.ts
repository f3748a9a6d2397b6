import { formatUnits, type Language } from '@partbook/contracts';
import type { Purpose } from '../../../core/ledger/records';
import { CsvWriter, type CsvColumn } from '../../../platform/csv';
import type { Services } from '../../services';
import type { Month } from '../../shared/months';
import { ACCOUNT_NAMES } from './account-names';
import { firstTransferFrom, sumMovements, type Movement } from './movements';

/** A debit balance is positive and a credit balance negative, so each asset's balances add up to zero. */
export interface TrialBalanceRow {
  unit: string;
  account: Purpose;
  name: string;
  opening: string;
  debits: string;
  credits: string;
  closing: string;
}

const ACCOUNTS = Object.keys(ACCOUNT_NAMES) as Purpose[];

const COLUMNS: CsvColumn<TrialBalanceRow>[] = [
  { title: { zh: '资产', en: 'Asset' }, value: ({ unit }) => unit },
  { title: { zh: '科目', en: 'Account' }, value: ({ name }) => name },
  {
    title: { zh: '期初余额（借正贷负）', en: 'Opening (debit +, credit -)' },
    value: ({ opening }) => opening,
    isFigure: true,
  },
  { title: { zh: '借方发生额', en: 'Debits' }, value: ({ debits }) => debits, isFigure: true },
  { title: { zh: '贷方发生额', en: 'Credits' }, value: ({ credits }) => credits, isFigure: true },
  {
    title: { zh: '期末余额（借正贷负）', en: 'Closing (debit +, credit -)' },
    value: ({ closing }) => closing,
    isFigure: true,
  },
];

function total(movements: Movement[], side: 'debited' | 'credited', unit: string, account: Purpose): bigint {
  return movements
    .filter((movement) => movement.unit === unit && movement[side] === account)
    .reduce((sum, { amount }) => sum + amount, 0n);
}

export async function readTrialBalance(
  { database, views }: Services,
  month: Month,
  language: Language,
): Promise<TrialBalanceRow[]> {
  const start = await firstTransferFrom(database, month.from);
  const end = await firstTransferFrom(database, month.to);
  const before = await sumMovements(database, { gte: 0, lt: start });
  const during = await sumMovements(database, { gte: start, lt: end });

  const units = [...new Set([...before, ...during].map(({ unit }) => unit))].toSorted();
  return units.flatMap((unit) =>
    ACCOUNTS.flatMap((account) => {
      const opening = total(before, 'debited', unit, account) - total(before, 'credited', unit, account);
      const debits = total(during, 'debited', unit, account);
      const credits = total(during, 'credited', unit, account);
      if (opening === 0n && debits === 0n && credits === 0n) return [];
      const text = (amount: bigint): string => formatUnits(amount, views.asset(unit).scale);
      return {
        unit,
        account,
        name: ACCOUNT_NAMES[account][language],
        opening: text(opening),
        debits: text(debits),
        credits: text(credits),
        closing: text(opening + debits - credits),
      };
    }),
  );
}

export async function exportTrialBalance(
  services: Services,
  month: Month,
  language: Language,
): Promise<File> {
  const csv = new CsvWriter(COLUMNS, language);
  for (const row of await readTrialBalance(services, month, language)) csv.add(row);
  return csv.toFile(`${language === 'zh' ? '试算平衡表' : 'trial-balance'}-${month.name}.csv`);
}
