import { useState, type ReactNode } from 'react';
import { CentrePage } from '@/features/user-centre/centre-page';
import { Choice } from '../kit/choice';
import { useMenuText } from '../locales/menu';
import { ImportView } from './import-view';
import { MakersView } from './makers-view';
import { PartsView } from './parts-view';
import { SettingsView } from './settings-view';
import { useText } from './texts';

const VIEWS = ['parts', 'makers', 'import', 'settings'] as const;

export function CataloguePage(): ReactNode {
  const t = useText();
  const [view, setView] = useState<(typeof VIEWS)[number]>('parts');
  return (
    <CentrePage
      title={useMenuText()('catalogue')}
      description={t(`${view}Intro`)}
      actions={<Choice options={VIEWS} labelOf={(name) => t(name)} value={view} onChange={setView} />}
    >
      {view === 'parts' && <PartsView />}
      {view === 'makers' && <MakersView />}
      {view === 'import' && <ImportView onImported={() => setView('parts')} />}
      {view === 'settings' && <SettingsView />}
    </CentrePage>
  );
}
