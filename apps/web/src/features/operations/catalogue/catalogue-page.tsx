import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { TitledPage } from '@/shared/components/titled-page';
import { useMay } from '../api/permissions';
import { SegmentedChoice } from '../components/segmented-choice';
import { useConfirmLeaving } from '../components/unsaved-work';
import { useMenuText } from '../locales/menu';
import { ImportView } from './import/import-view';
import { ManufacturersView } from './manufacturers-view';
import { PartsView } from './parts-view';
import { SettingsView } from './settings-view';
import { useText } from './texts';

const VIEWS = ['parts', 'makers', 'import', 'settings'] as const;

export function CataloguePage(): ReactNode {
  const t = useText();
  const confirmLeaving = useConfirmLeaving();
  // In the address, so that a reload comes back to an import that is under way.
  const [address, setAddress] = useSearchParams();
  const maySetFees = useMay()('catalogue.saveSettings');
  const views = VIEWS.filter((name) => name !== 'settings' || maySetFees);
  const view = views.find((name) => name === address.get('view')) ?? 'parts';
  const importId = Number(address.get('import')) || null;
  const openImport = (id: number | null): void => setAddress(id ? { view, import: String(id) } : { view });
  return (
    <TitledPage
      title={useMenuText()('catalogue')}
      description={t(`${view}Intro`)}
      actions={
        <SegmentedChoice
          options={views}
          labelOf={(name) => t(name)}
          value={view}
          onChange={(next) => confirmLeaving(() => setAddress({ view: next }))}
        />
      }
    >
      {view === 'parts' && <PartsView />}
      {view === 'makers' && <ManufacturersView />}
      {view === 'import' && <ImportView id={importId} onOpen={openImport} />}
      {view === 'settings' && <SettingsView />}
    </TitledPage>
  );
}
