import type { Asset } from '@partbook/contracts';
import type { ReactNode } from 'react';
import { DataTable } from '@/shared/components/data-table';
import { TitledPage, Section } from '@/shared/components/titled-page';
import { UNKNOWN } from '@/shared/format/number';
import { siteCurrency } from '@/shared/site/traits';
import { trpc, type Outputs } from '../api/trpc';
import { Buttons } from '../components/action-button';
import { Note, WrappedText } from '../components/facts';
import { fullAmount } from '../components/form-values';
import { KEEP_PREVIOUS_PAGE, PagedTable, SearchBox, useList } from '../components/list';
import { useMenuText } from '../locales/menu';
import { useConsoleText } from '../texts';
import { AssetDialog } from './asset-dialog';
import { ChainDialog } from './chain-dialog';
import { useText } from './texts';

export function AssetsPage(): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const title = useMenuText()('assets');
  const list = useList();
  const assets = trpc.assets.list.useQuery(list.input, KEEP_PREVIOUS_PAGE);
  const { networks = [], assets: chains = [] } = trpc.chains.read.useQuery().data ?? {};

  function routeOf({ unit, kind }: Asset): string {
    if (kind === 'CURRENCY') return t('byBank');
    const chain = chains.find((other) => other.unit === unit);
    return chain ? (chain.network ?? t('byHand')) : UNKNOWN;
  }

  function actionsOf(asset: Asset): ReactNode {
    const chain = chains.find(({ unit }) => unit === asset.unit);
    return (
      <Buttons>
        {chain && <ChainDialog chain={chain} networks={networks.map(({ network }) => network)} />}
        <AssetDialog asset={asset} />
      </Buttons>
    );
  }

  const actions = (
    <>
      <SearchBox list={list} hint={t('assetSearch')} />
      <AssetDialog />
    </>
  );
  return (
    <TitledPage title={title} description={t('assetsIntro')} actions={actions}>
      <Section flush>
        <PagedTable
          label={title}
          list={list}
          query={assets}
          empty={t('noAssets')}
          rowKey={({ unit }) => unit}
          columns={[
            {
              title: words('asset'),
              render: ({ unit, name }) => (
                <strong>
                  {unit}
                  <Note>{unit === siteCurrency() ? `${name} · ${t('siteCurrency')}` : name}</Note>
                </strong>
              ),
            },
            { title: t('route'), render: routeOf },
            { title: t('scale'), align: 'right', render: ({ scale }) => scale },
            { title: t('minDeposit'), align: 'right', render: ({ minDeposit }) => fullAmount(minDeposit) },
            { title: t('minWithdraw'), align: 'right', render: ({ minWithdraw }) => fullAmount(minWithdraw) },
            { title: t('withdrawalFee'), align: 'right', render: feeRange },
            { title: words('actions'), align: 'right', render: actionsOf },
          ]}
        />
      </Section>
      {networks.length > 0 && <Networks networks={networks} />}
    </TitledPage>
  );
}

function feeRange({ minFee, maxFee }: Asset): string {
  return minFee === maxFee ? fullAmount(minFee) : `${fullAmount(minFee)} – ${fullAmount(maxFee)}`;
}

function Networks({ networks }: Pick<Outputs['chains']['read'], 'networks'>): ReactNode {
  const t = useText();
  return (
    <Section flush title={t('networks')}>
      <DataTable
        label={t('networks')}
        rows={networks}
        rowKey={({ network }) => network}
        columns={[
          { title: t('network'), render: ({ network }) => network },
          { title: t('scannedHeight'), render: ({ scannedHeight }) => scannedHeight ?? UNKNOWN },
          { title: t('hotWallet'), render: ({ hotWallet }) => <WrappedText code>{hotWallet}</WrappedText> },
        ]}
      />
    </Section>
  );
}
