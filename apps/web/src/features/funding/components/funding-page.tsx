import type { AssetKind, FundableAsset } from '@partbook/contracts';
import { Select } from 'antd';
import { useId, type ComponentType, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useApiQuery } from '@/shared/api/hooks';
import { Loading, QueryPanel } from '@/shared/components/panel-state';
import { TabBar } from '@/shared/components/tab-bar';
import { TitledPage, Section } from '@/shared/components/titled-page';
import styles from '../funding.module.css';
import { useText } from '../texts';

export interface FundingTab {
  kind: AssetKind;
  label: string;
  Panel: ComponentType;
}

const TAB_NAMES: Record<AssetKind, string> = { DIGITAL: 'digital', CURRENCY: 'currency', PART: 'parts' };

/** The deposit or the withdraw page. `?tab=` names a kind of asset; otherwise `?unit=` decides. */
export function FundingPage({ title, tabs }: { title: string; tabs: FundingTab[] }): ReactNode {
  const t = useText();
  const [params, setParams] = useSearchParams();
  const query = useApiQuery('fundableAssets', {});

  function content(assets: FundableAsset[]): ReactNode {
    const offered = tabs.filter(({ kind }) => kind === 'PART' || assets.some((asset) => asset.kind === kind));
    const unit = params.get('unit');
    const kindOfUnit = unit && (assets.find((asset) => asset.unit === unit)?.kind ?? 'PART');
    const active =
      offered.find(({ kind }) => TAB_NAMES[kind] === params.get('tab')) ??
      offered.find(({ kind }) => kind === kindOfUnit) ??
      offered[0];
    if (!active) return <Section>{t('nothingListed')}</Section>;
    return (
      <>
        <TabBar
          label={title}
          className={styles.tabs}
          tabs={offered.map(({ kind, label }) => ({ key: kind, label }))}
          active={active.kind}
          onChange={(kind) => setParams({ tab: TAB_NAMES[kind] }, { replace: true })}
        />
        <active.Panel />
      </>
    );
  }

  return (
    <TitledPage title={title}>
      <QueryPanel query={query} isEmpty={() => false}>
        {content}
      </QueryPanel>
    </TitledPage>
  );
}

interface AssetPanelProps {
  kind: AssetKind;
  /** Gets the chosen asset, and the field that chooses it if there is a choice to show. */
  children: (asset: FundableAsset, picker: ReactNode) => ReactNode;
}

/** Keeps the choice among the assets of one kind in the URL. */
export function WithAsset({ kind, children }: AssetPanelProps): ReactNode {
  const t = useText();
  const id = useId();
  const [params, setParams] = useSearchParams();
  const assets = useApiQuery('fundableAssets', {}).data?.filter((asset) => asset.kind === kind) ?? [];
  const asset = assets.find(({ unit }) => unit === params.get('unit')) ?? assets[0];
  if (!asset) return <Loading />;

  const picker = (kind === 'DIGITAL' || assets.length > 1) && (
    <div>
      <label htmlFor={id} className={styles.label}>
        {t(kind === 'DIGITAL' ? 'coin' : 'currencyLabel')}
      </label>
      <Select
        id={id}
        style={{ width: '100%' }}
        showSearch={{ optionFilterProp: 'label' }}
        value={asset.unit}
        options={assets.map(optionOf)}
        onChange={(unit) => setParams({ unit }, { replace: true })}
      />
    </div>
  );
  return children(asset, picker);
}

export function optionOf({ unit, name }: FundableAsset): { value: string; label: string } {
  return { value: unit, label: name === unit ? unit : `${unit} · ${name}` };
}
