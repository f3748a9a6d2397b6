import type { ReactNode } from 'react';
import { Section, TitledPage } from '@/shared/components/titled-page';
import { SearchBox, useLinkedList } from '../components/list';
import { useMenuText } from '../locales/menu';
import { CorrectionsTable } from './corrections-table';
import { useText } from './texts';

export function CorrectionsPage(): ReactNode {
  const t = useText();
  const title = useMenuText()('corrections');
  const list = useLinkedList();
  return (
    <TitledPage title={title} description={t('intro')} actions={<SearchBox list={list} hint={t('search')} />}>
      <Section flush>
        <CorrectionsTable list={list} />
      </Section>
    </TitledPage>
  );
}
