import { partFieldsSchema } from '@partbook/contracts';
import { Input, InputNumber } from 'antd';
import type { ReactNode } from 'react';
import { useText as useWarehouseText } from '@/features/parts/warehouse/texts';
import { TitledPage } from '@/shared/components/titled-page';
import { Field } from '@/shared/forms/schema-form';
import { trpc } from '../api/trpc';
import { FieldGrid, FormDialog } from '../components/console-form';
import { useList } from '../components/list';
import { useMenuText } from '../locales/menu';
import { LinesTable, type Line } from './lines-table';
import { useText } from './texts';

export function ProposalsPage(): ReactNode {
  const t = useText();
  const menu = useMenuText();
  const list = useList();
  return (
    <TitledPage title={menu('proposals')} description={t('proposalsIntro')}>
      <LinesTable
        queue="PROPOSED"
        list={list}
        empty={t('noProposals')}
        next={(line) => <AddPart line={line} />}
      />
    </TitledPage>
  );
}

interface AddPartProps {
  line: Pick<Line, 'id' | 'mpn' | 'manufacturer'>;
  /** Whether it is the page's main action. */
  isMain?: boolean;
}

export function AddPart({ line: { id, mpn, manufacturer }, isMain = true }: AddPartProps): ReactNode {
  const t = useText();
  const shared = useWarehouseText();
  const approve = trpc.warehouse.lines.approve.useMutation();
  return (
    <FormDialog
      label={t('addPart')}
      button={{ type: isMain ? 'primary' : 'default', size: 'small' }}
      width={640}
      schema={partFieldsSchema}
      initialValues={{ mpn, manufacturer }}
      onSubmit={(fields) => approve.mutateAsync({ ...fields, lineId: id })}
    >
      <FieldGrid>
        {(['mpn', 'manufacturer'] as const).map((name) => (
          <Field key={name} name={name} label={shared(name)}>
            <Input />
          </Field>
        ))}
        {(['genreZh', 'genreEn', 'package', 'datasheet'] as const).map((name) => (
          <Field key={name} name={name} label={t(name)}>
            <Input />
          </Field>
        ))}
        <Field name="packSize" label={t('packSize')}>
          <InputNumber style={{ width: '100%' }} />
        </Field>
      </FieldGrid>
    </FormDialog>
  );
}
