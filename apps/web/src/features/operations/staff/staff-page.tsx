import { ROLE_NAMES, ROLES, staffSchema } from '@partbook/contracts';
import { Checkbox, Input } from 'antd';
import type { ReactNode } from 'react';
import { DataTable, type Column } from '@/shared/components/data-table';
import { StatusTag } from '@/shared/components/status-tag';
import { Section, TitledPage } from '@/shared/components/titled-page';
import { Field } from '@/shared/forms/schema-form';
import { useLanguage } from '@/shared/i18n/language';
import { currentOperatorName } from '../api/operator-session';
import { trpc, type Outputs } from '../api/trpc';
import { ActionButton, Buttons } from '../components/action-button';
import { FormDialog } from '../components/console-form';
import { ConsoleQueryPanel } from '../components/console-query-panel';
import { Note } from '../components/facts';
import { useMenuText } from '../locales/menu';
import { showOneTimeLink } from '../members/one-time-link-button';
import { useConsoleText } from '../texts';
import styles from './staff.module.css';
import { useText } from './texts';

type StaffMember = Outputs['staff']['list'][number];

const TONES = { ACTIVE: 'good', INVITED: 'waiting', DISABLED: 'bad' } as const;
const rolesFormSchema = staffSchema.pick({ roles: true });

export function StaffPage(): ReactNode {
  const t = useText();
  const language = useLanguage();
  const words = useConsoleText();
  const title = useMenuText()('staff');
  const staff = trpc.staff.list.useQuery();
  const columns: Column<StaffMember>[] = [
    {
      title: t('name'),
      render: ({ name }) => (
        <>
          {name} {name === currentOperatorName() && <span className="muted">({t('you')})</span>}
        </>
      ),
    },
    { title: t('roles'), render: ({ roles }) => roles.map((role) => ROLE_NAMES[role][language]).join(' · ') },
    {
      title: words('status'),
      render: ({ status }) => <StatusTag tone={TONES[status]}>{t(status)}</StatusTag>,
    },
    { title: words('actions'), align: 'right', render: (operator) => <StaffActions {...operator} /> },
  ];
  return (
    <TitledPage title={title} description={t('intro')} actions={<AddButton />}>
      <Section flush>
        <ConsoleQueryPanel query={staff}>
          {(rows) => <DataTable label={title} rows={rows} rowKey={({ name }) => name} columns={columns} />}
        </ConsoleQueryPanel>
      </Section>
    </TitledPage>
  );
}

function AddButton(): ReactNode {
  const t = useText();
  const add = trpc.staff.add.useMutation();
  return (
    <FormDialog
      label={t('add')}
      description={t('addHint')}
      button={{ type: 'primary' }}
      schema={staffSchema}
      initialValues={{ roles: [] }}
      onSubmit={async (input) => showOneTimeLink(t('setupLink', input), await add.mutateAsync(input))}
    >
      <Field name="name" label={t('name')}>
        <Input autoFocus autoComplete="off" />
      </Field>
      <RolesField />
    </FormDialog>
  );
}

function StaffActions({ name, roles, status }: StaffMember): ReactNode {
  const t = useText();
  const setRoles = trpc.staff.setRoles.useMutation();
  const reset = trpc.staff.reset.useMutation();
  const disable = trpc.staff.disable.useMutation();
  return (
    <Buttons>
      <FormDialog
        label={t('changeRoles')}
        title={`${t('changeRoles')} · ${name}`}
        button={{ size: 'small' }}
        schema={rolesFormSchema}
        initialValues={{ roles }}
        onSubmit={(input) => setRoles.mutateAsync({ name, ...input })}
      >
        <RolesField />
      </FormDialog>
      {/* Resetting oneself would sign one out before the link is shown. */}
      {name !== currentOperatorName() && (
        <ActionButton
          size="small"
          done={null}
          confirm={t('confirmReset', { name })}
          action={async () => showOneTimeLink(t('setupLink', { name }), await reset.mutateAsync({ name }))}
        >
          {t('reset')}
        </ActionButton>
      )}
      {status !== 'DISABLED' && (
        <ActionButton
          danger
          size="small"
          confirm={t('confirmDisable', { name })}
          action={() => disable.mutateAsync({ name })}
        >
          {t('disable')}
        </ActionButton>
      )}
    </Buttons>
  );
}

function RolesField(): ReactNode {
  const t = useText();
  const language = useLanguage();
  const options = ROLES.map((role) => ({
    value: role,
    label: (
      <>
        {ROLE_NAMES[role][language]}
        <Note>{t(`${role}Hint`)}</Note>
      </>
    ),
  }));
  return (
    <Field name="roles" label={t('roles')}>
      <Checkbox.Group className={styles.roles} options={options} />
    </Field>
  );
}
