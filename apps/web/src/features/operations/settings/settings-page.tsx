import { siteSettingsSchema, testMailSchema, type SiteSettings } from '@partbook/contracts';
import { AutoComplete, Input, InputNumber } from 'antd';
import type { ReactNode } from 'react';
import { useSite } from '@/shared/api/hooks';
import { invalidate } from '@/shared/api/query-client';
import { TitledPage, Section } from '@/shared/components/titled-page';
import { CountrySelect } from '@/shared/forms/country-select';
import { Field, Submit } from '@/shared/forms/schema-form';
import { useCommonText } from '@/shared/i18n/common-texts';
import { toast } from '@/shared/toast/toast';
import { trpc, trpcClient } from '../api/trpc';
import { ConsoleForm, FieldGrid, FormDialog } from '../components/console-form';
import { ConsoleQueryPanel } from '../components/console-query-panel';
import { ImageInput } from '../components/images';
import { SellerSection } from '../invoices/seller-section';
import { useMenuText } from '../locales/menu';
import { useConsoleText } from '../texts';
import { AppearanceFields } from './appearance-fields';
import { ReceivingAccounts } from './receiving-accounts';
import { useText } from './texts';

const TIMEZONES = Intl.supportedValuesOf('timeZone').map((value) => ({ value }));

const TEXT_FIELDS = [
  'nameZh',
  'nameEn',
  'icpNumber',
  'contactLabelZh',
  'contactLabelEn',
  'contactEmail',
  'iosAppUrl',
  'androidAppUrl',
  'alertEmail',
] as const;

export function SettingsPage(): ReactNode {
  const t = useText();
  const menu = useMenuText();
  // A form keeps the values it starts with, so it must not start from a cached copy.
  const settings = trpc.site.read.useQuery(undefined, { gcTime: 0 });
  return (
    <TitledPage title={menu('settings')}>
      <Section title={t('site')}>
        <ConsoleQueryPanel query={settings}>{(values) => <SiteForm settings={values} />}</ConsoleQueryPanel>
      </Section>
      <SellerSection />
      <ReceivingAccounts />
      <Mail alertEmail={settings.data?.alertEmail} />
    </TitledPage>
  );
}

function SiteForm({ settings }: { settings: SiteSettings }): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const common = useCommonText();
  const save = trpc.site.save.useMutation();
  return (
    <ConsoleForm
      schema={siteSettingsSchema}
      editing={{ stored: settings, reload: () => trpcClient.site.read.query() }}
      onSubmit={(edited, original) => save.mutateAsync({ ...edited, original })}
      onSaved={() => {
        toast.success(common('saved'));
        void invalidate('site');
      }}
    >
      <FieldGrid>
        <Field name="publicUrl" label={t('publicUrl')}>
          <Input inputMode="url" placeholder="https://" />
        </Field>
        <Field name="country" label={t('country')} extra={t('countryHint')}>
          <CountrySelect />
        </Field>
        <Field name="timezone" label={t('timezone')} extra={t('timezoneHint')}>
          <AutoComplete options={TIMEZONES} showSearch={{ filterOption: true }} />
        </Field>
        <Field name="minPasswordLength" label={t('minPasswordLength')}>
          <InputNumber />
        </Field>
        {TEXT_FIELDS.map((name) => (
          <Field key={name} name={name} label={t(name)}>
            <Input />
          </Field>
        ))}
      </FieldGrid>
      <AppearanceFields />
      <Field name="contactQrImage" label={t('contactQrImage')}>
        <ImageInput isPublic alt={t('contactQrImage')} />
      </Field>
      <Submit>{words('save')}</Submit>
    </ConsoleForm>
  );
}

function Mail({ alertEmail }: { alertEmail: string | undefined }): ReactNode {
  const t = useText();
  const isOn = useSite()?.channels.includes('EMAIL');
  const send = trpc.site.sendTestMail.useMutation();
  const test = (
    <FormDialog
      label={t('testMail')}
      schema={testMailSchema}
      initialValues={{ to: alertEmail }}
      onSubmit={(mail) => send.mutateAsync(mail)}
    >
      <Field name="to" label={t('to')}>
        <Input autoFocus inputMode="email" />
      </Field>
    </FormDialog>
  );
  return (
    <Section title={t('mail')} actions={isOn && test}>
      <span className="muted">{isOn !== undefined && t(isOn ? 'mailOn' : 'mailOff')}</span>
    </Section>
  );
}
