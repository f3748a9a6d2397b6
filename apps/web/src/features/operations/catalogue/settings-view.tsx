import { partSettingsSchema } from '@partbook/contracts';
import { Checkbox, Input } from 'antd';
import type { ReactNode } from 'react';
import { Section } from '@/shared/components/titled-page';
import { normaliseDecimal } from '@/shared/forms/normalise';
import { Field, Submit } from '@/shared/forms/schema-form';
import { useCommonText } from '@/shared/i18n/common-texts';
import { toast } from '@/shared/toast/toast';
import { trpc, trpcClient } from '../api/trpc';
import { ConsoleForm, FieldGrid } from '../components/console-form';
import { ConsoleQueryPanel } from '../components/console-query-panel';
import { useWarnings } from '../components/warnings';
import { useText } from './texts';

const FIGURES = ['makerFee', 'takerFee', 'minTurnover', 'vatRate'] as const;

function withPlainFigures(values: Record<string, unknown>): unknown {
  return {
    ...values,
    ...Object.fromEntries(FIGURES.map((name) => [name, normaliseDecimal(String(values[name]))])),
  };
}

export function SettingsView(): ReactNode {
  const t = useText();
  const common = useCommonText();
  const warnings = useWarnings();
  const settings = trpc.catalogue.settings.useQuery(undefined, { gcTime: 0 });
  const save = trpc.catalogue.saveSettings.useMutation();
  return (
    <Section>
      <ConsoleQueryPanel query={settings}>
        {(stored) => (
          <ConsoleForm
            schema={partSettingsSchema}
            editing={{ stored, reload: () => trpcClient.catalogue.settings.query() }}
            prepare={withPlainFigures}
            warningsOf={warnings.highFees}
            onSubmit={(edited, original) => save.mutateAsync({ ...edited, original })}
            onSaved={() => toast.success(common('saved'))}
          >
            <FieldGrid>
              {FIGURES.map((name) => (
                <Field key={name} name={name} label={t(name)}>
                  <Input inputMode="decimal" />
                </Field>
              ))}
            </FieldGrid>
            <Field name="pricesIncludeVat" valuePropName="checked" extra={t('vatNote')}>
              <Checkbox>{t('pricesIncludeVat')}</Checkbox>
            </Field>
            <Submit>{t('save')}</Submit>
          </ConsoleForm>
        )}
      </ConsoleQueryPanel>
    </Section>
  );
}
