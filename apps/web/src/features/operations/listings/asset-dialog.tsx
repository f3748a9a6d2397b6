import { assetFormSchema, assetRulesSchema, type Asset } from '@partbook/contracts';
import { Checkbox, Input, InputNumber, Select } from 'antd';
import type { ReactNode } from 'react';
import { invalidate } from '@/shared/api/query-client';
import { Field } from '@/shared/forms/schema-form';
import { siteCurrency } from '@/shared/site/traits';
import { trpc, trpcClient } from '../api/trpc';
import { DecimalField, FieldGrid, FormDialog } from '../components/console-form';
import { parseDecimalInput, parseTextInput } from '../components/form-values';
import { useConsoleText } from '../texts';
import { useText } from './texts';

const RULES = assetRulesSchema.keyof().options;

function prepare(values: Record<string, unknown>): unknown {
  const rules = Object.fromEntries(RULES.map((rule) => [rule, parseDecimalInput(values[rule]) ?? '0']));
  const maxFee = parseDecimalInput(values.maxFee) ?? rules.minFee;
  return { ...values, ...rules, maxFee, unit: parseTextInput(values.unit)?.toUpperCase() };
}

/** Lists a new asset, or edits the given one. */
export function AssetDialog({ asset }: { asset?: Asset }): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const create = trpc.assets.create.useMutation();
  const update = trpc.assets.update.useMutation();
  const isListed = asset !== undefined;
  return (
    <FormDialog
      label={isListed ? words('edit') : t('newAsset')}
      title={asset && t('editAsset', asset)}
      submitLabel={words('save')}
      description={t('fixedHint')}
      button={isListed ? { size: 'small' } : { type: 'primary' }}
      width={560}
      schema={assetFormSchema}
      initialValues={{ scale: 8 }}
      editing={asset && { stored: asset, reload: () => trpcClient.assets.read.query({ unit: asset.unit }) }}
      prepare={prepare}
      errorFields={{ ALREADY_EXISTS: 'unit' }}
      onSubmit={async (edited, original) => {
        await (isListed ? update.mutateAsync({ ...edited, original }) : create.mutateAsync(edited));
        await invalidate('site');
      }}
    >
      <FieldGrid>
        <Field name="unit" label={t('unit')}>
          <Input autoFocus disabled={isListed} autoComplete="off" placeholder="CNY, EUR, BTC…" />
        </Field>
        <Field name="name" label={t('name')}>
          <Input autoComplete="off" />
        </Field>
        <Field name="kind" label={t('kind')} extra={!isListed && t('kindHint')}>
          <Select
            disabled={isListed}
            options={assetFormSchema.shape.kind.options.map((value) => ({ value, label: t(value) }))}
          />
        </Field>
        <Field name="scale" label={t('scale')} extra={t('scaleHint')}>
          <InputNumber disabled={isListed} />
        </Field>
        {RULES.map((rule) => (
          <DecimalField
            key={rule}
            name={rule}
            label={t(rule)}
            placeholder="0"
            extra={rule === 'autoWithdrawBelow' && t('autoHint')}
          />
        ))}
      </FieldGrid>
      {asset?.kind === 'CURRENCY' && asset.unit !== siteCurrency() && (
        <Field name="makeSiteCurrency" valuePropName="checked" extra={t('makeSiteCurrencyHint')}>
          <Checkbox>{t('makeSiteCurrency')}</Checkbox>
        </Field>
      )}
    </FormDialog>
  );
}
