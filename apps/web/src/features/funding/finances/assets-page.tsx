import { SearchOutlined } from '@ant-design/icons';
import { type Wallet } from '@partbook/contracts';
import { Alert, Checkbox, Input } from 'antd';
import type { ComponentType, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useDebts } from '@/shared/api/debts';
import { useApiQuery } from '@/shared/api/hooks';
import { DataTable, type Column } from '@/shared/components/data-table';
import { useLocalPage } from '@/shared/components/local-paging';
import { QueryPanel } from '@/shared/components/panel-state';
import { TitledPage, Section } from '@/shared/components/titled-page';
import { assetColumn, figureColumn, totalOf } from '@/shared/components/wallet-columns';
import { useFilter, useTextInAddress } from '@/shared/filters/use-filter';
import { exact } from '@/shared/format/exact';
import { UNKNOWN } from '@/shared/format/number';
import { formatMoneyAtMost } from '@/shared/format/money';
import { normaliseText } from '@/shared/forms/normalise';
import { exchangePath } from '@/shared/routing/paths';
import { storageChargesPath } from '@/shared/routing/selling-paths';
import { deliveryPath } from '@/shared/routing/warehouse-paths';
import { siteCurrency } from '@/shared/site/traits';
import styles from './finances.module.css';
import { useText } from './texts';

const WALLETS_A_PAGE = 20;
const KINDS_IN_ORDER: Wallet['kind'][] = ['CURRENCY', 'PART', 'DIGITAL'];

interface AssetsPageProps {
  /** Shown above the list, with any debts. */
  notices: ReactNode;
  /** Shown below the list, for the parts on its current page. */
  PartDetails: ComponentType<{ units: string[] }>;
}

export function AssetsPage({ notices, PartDetails }: AssetsPageProps): ReactNode {
  const t = useText();
  const query = useApiQuery('wallets', {});
  const [typed, setTyped] = useTextInAddress('q');
  const [{ hidesEmpty }, change] = useFilter((params) => ({ hidesEmpty: params.has('hidesEmpty') }));

  const sought = normaliseText(typed).toUpperCase();
  const shown = query.data
    ?.filter(({ unit, name }) => `${unit} ${name}`.toUpperCase().includes(sought))
    .filter((wallet) => !hidesEmpty || !isEmpty(wallet))
    .toSorted((left, right) => rankOf(left) - rankOf(right));

  const page = useLocalPage(shown ?? [], WALLETS_A_PAGE);

  const debts = useDebts();

  const columns: Column<Wallet>[] = [
    assetColumn(t('asset')),
    figureColumn(t('available'), (wallet) => wallet.available),
    figureColumn(t('frozen'), (wallet) => wallet.frozen),
    figureColumn(t('toReleased'), (wallet) => wallet.toReleased),
    {
      title: t('storageFee'),
      align: 'right',
      render: ({ kind, storageFee }) => (kind === 'PART' ? formatMoneyAtMost(storageFee) : UNKNOWN),
    },
    { title: t('action'), align: 'right', render: (wallet) => <WalletLinks wallet={wallet} /> },
  ];

  const holdsParts = query.data?.some(({ kind }) => kind === 'PART');
  const charges = holdsParts && <Link to={storageChargesPath()}>{t('storageCharges')}</Link>;
  return (
    <TitledPage title={t('assets')} description={t('assetsNote')} actions={charges}>
      {debts.map((debt) => (
        <Alert key={debt.unit} type="error" showIcon title={t('debt', debt)} />
      ))}
      {notices}
      <div className={styles.tools}>
        <Input
          aria-label={t('search')}
          placeholder={t('search')}
          prefix={<SearchOutlined aria-hidden />}
          allowClear
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Checkbox checked={hidesEmpty} onChange={(event) => change({ hidesEmpty: event.target.checked })}>
          {t('hideEmpty')}
        </Checkbox>
      </div>
      <Section flush className={styles.assets}>
        <QueryPanel query={{ ...query, data: shown }} empty={t('noAssets')}>
          {() => (
            <>
              <DataTable
                label={t('assets')}
                columns={columns}
                rows={page.shown}
                rowKey={({ unit }) => unit}
              />
              {page.pager}
            </>
          )}
        </QueryPanel>
      </Section>
      <PartDetails units={page.shown.filter(({ kind }) => kind === 'PART').map(({ unit }) => unit)} />
    </TitledPage>
  );
}

/** A wallet that owes something is not empty. */
function isEmpty(wallet: Wallet): boolean {
  return totalOf(wallet) === 0n && exact(wallet.storageFee) === 0n && exact(wallet.debt) === 0n;
}

/** What the member holds comes first. */
function rankOf(wallet: Wallet): number {
  return KINDS_IN_ORDER.indexOf(wallet.kind) + (isEmpty(wallet) ? KINDS_IN_ORDER.length : 0);
}

function WalletLinks({ wallet: { unit, kind } }: { wallet: Wallet }): ReactNode {
  const t = useText();
  return (
    <span className={styles.links}>
      {kind === 'PART' ? (
        <>
          <Link to={exchangePath(`${unit}/${siteCurrency()}`)}>{t('trade')}</Link>
          <Link to={deliveryPath([{ unit }])}>{t('deliver')}</Link>
        </>
      ) : (
        <>
          <Link to={`/uc/recharge?unit=${unit}`}>{t('deposit')}</Link>
          <Link to={`/uc/withdraw?unit=${unit}`}>{t('withdraw')}</Link>
        </>
      )}
      <Link to={`/uc/record?unit=${unit}`}>{t('seeRecords')}</Link>
    </span>
  );
}
