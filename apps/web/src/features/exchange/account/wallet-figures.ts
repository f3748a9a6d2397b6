import type { Wallet } from '@partbook/contracts';
import type { Column } from '@/shared/components/data-table';
import { exact } from '@/shared/format/exact';
import { formatFixed } from '@/shared/format/number';

export function totalOf(wallet: Wallet): bigint {
  return exact(wallet.available) + exact(wallet.frozen) + exact(wallet.toReleased);
}

export function figureColumn(title: string, figureOf: (wallet: Wallet) => string | bigint): Column<Wallet> {
  return {
    title,
    align: 'right',
    render: (wallet) => formatFixed(figureOf(wallet), wallet.kind === 'PART' ? 0 : 8),
  };
}
