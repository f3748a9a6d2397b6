import { warehouseTermsSchema } from '@partbook/contracts';
import { Input, InputNumber } from 'antd';
import type { ReactNode } from 'react';
import { useText as useWarehouseText } from '@/features/parts/warehouse/texts';
import { TitledPage, Section } from '@/shared/components/titled-page';
import { normaliseDecimal } from '@/shared/forms/normalise';
import { Field, Submit } from '@/shared/forms/schema-form';
import { useCommonText } from '@/shared/i18n/common-texts';
import { toast } from '@/shared/toast/toast';
import { trpc, trpcClient } from '../api/trpc';
import { ConsoleForm, FieldGrid } from '../components/console-form';
import { ConsoleQueryPanel } from '../components/console-query-panel';
import { useMenuText } from '../locales/menu';
import { useConsoleText } from '../texts';
import { useText } from './texts';
import styles from './warehouse.module.css';

const FIGURES = ['deliveryFee', 'deliveryFeePerLot', 'storageFeePerDay', 'autoShipBelow'];

function normaliseFigures(values: Record<string, unknown>): unknown {
  return {
    ...values,
    ...Object.fromEntries(FIGURES.map((name) => [name, normaliseDecimal(values[name] as string)])),
  };
}

export function TermsPage(): ReactNode {
  const t = useText();
  const menu = useMenuText();
  const words = useConsoleText();
  const shared = useWarehouseText();
  const common = useCommonText();
  const terms = trpc.warehouse.terms.useQuery(undefined, { gcTime: 0 });
  const save = trpc.warehouse.saveTerms.useMutation();
  return (
    <TitledPage title={menu('warehouseTerms')} description={t('termsIntro')}>
      <Section className={styles.terms}>
        <ConsoleQueryPanel query={terms}>
          {(stored) => (
            <ConsoleForm
              schema={warehouseTermsSchema}
              editing={{ stored, reload: () => trpcClient.warehouse.terms.query() }}
              prepare={normaliseFigures}
              onSubmit={(edited, original) => save.mutateAsync({ ...edited, original })}
              onSaved={() => toast.success(common('saved'))}
            >
              <FieldGrid>
                <Field name="storageFeePerDay" label={t('storageFeePerDay')}>
                  <Input inputMode="decimal" />
                </Field>
                <Field name="freeDays" label={shared('freeDays')}>
                  <InputNumber style={{ width: '100%' }} />
                </Field>
                <Field name="deliveryFee" label={t('deliveryFee')}>
                  <Input inputMode="decimal" />
                </Field>
                <Field name="deliveryFeePerLot" label={t('deliveryFeePerLot')}>
                  <Input inputMode="decimal" />
                </Field>
                <Field name="autoShipBelow" label={t('autoShipBelow')} extra={t('autoShipNote')}>
                  <Input inputMode="numeric" />
                </Field>
                <Field name="claimDays" label={t('claimDays')} extra={t('claimDaysNote')}>
                  <InputNumber style={{ width: '100%' }} />
                </Field>
              </FieldGrid>
              <Field name="address" label={t('warehouseAddress')}>
                <Input />
              </Field>
              <Submit>{words('save')}</Submit>
            </ConsoleForm>
          )}
        </ConsoleQueryPanel>
      </Section>
    </TitledPage>
  );
}
