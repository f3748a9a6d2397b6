import {
  editedPartSchema,
  isUploadedPhoto,
  LIFECYCLES,
  MOISTURE_LEVELS,
  PASSIVE_KINDS,
} from '@partbook/contracts';
import { Button, Checkbox, Form, Input, InputNumber, Select } from 'antd';
import type { ReactNode } from 'react';
import { Field } from '@/shared/forms/schema-form';
import { FIGURES, formatFigure, useParameterText } from '@/shared/i18n/parameter-words';
import { trpc, trpcClient, type Outputs } from '../api/trpc';
import { FieldGrid, FormDialog } from '../components/console-form';
import { ImageInput } from '../components/images';
import { useConsoleText } from '../texts';
import { AttributesInput, withoutBlankAttributes } from './attributes-input';
import styles from './catalogue.module.css';
import { LinesInput } from './lines-input';
import { useText } from './texts';

export type Part = Outputs['catalogue']['part'];

const BLANK_CHOICES = { kind: '', rohs: null, msl: '', lifecycle: '' };

export function PartDialog({ part }: { part?: Part }): ReactNode {
  const t = useText();
  const save = trpc.catalogue.savePart.useMutation();
  return (
    <FormDialog
      label={t(part ? 'edit' : 'addPart')}
      title={part?.mpn}
      submitLabel={t('save')}
      button={part ? { size: 'small' } : { type: 'primary' }}
      width={760}
      schema={editedPartSchema}
      prepare={withoutBlankAttributes}
      initialValues={BLANK_CHOICES}
      editing={part && { stored: part, reload: () => trpcClient.catalogue.part.query({ id: part.id }) }}
      onSubmit={(fields, original) =>
        save.mutateAsync({ ...editedPartSchema.parse(fields), id: part?.id, original })
      }
    >
      <BasicFields isListed={part !== undefined && part.offers.length > 0} />
      <ParameterFields uncorrected={part?.uncorrected ?? null} />
      <DetailFields />
      <Field name="hidden" valuePropName="checked">
        <Checkbox>{t('hidden')}</Checkbox>
      </Field>
    </FormDialog>
  );
}

function BasicFields({ isListed }: { isListed: boolean }): ReactNode {
  const t = useText();
  const textField = (
    name: 'genreZh' | 'genreEn' | 'package' | 'descriptionZh' | 'descriptionEn' | 'datasheet',
  ): ReactNode => (
    <Field key={name} name={name} label={t(name)}>
      <Input />
    </Field>
  );
  return (
    <>
      <FieldGrid>
        {(['mpn', 'manufacturer'] as const).map((name) => (
          <Field key={name} name={name} label={t(name)}>
            <Input disabled={isListed} />
          </Field>
        ))}
        {(['package', 'genreZh', 'genreEn'] as const).map(textField)}
        <Field name="packSize" label={t('packSize')}>
          <InputNumber min={1} style={{ width: '100%' }} />
        </Field>
      </FieldGrid>
      {(['descriptionZh', 'descriptionEn', 'datasheet'] as const).map(textField)}
      <Field name="distributorCodes" label={t('distributorCodes')}>
        <LinesInput />
      </Field>
    </>
  );
}

function ParameterFields({ uncorrected }: Pick<Part, 'uncorrected'>): ReactNode {
  const t = useText();
  const parameter = useParameterText();
  const chosen: unknown = Form.useWatch('kind');
  const isAsRead = !chosen || chosen === uncorrected?.kind;
  const kinds = [
    { value: '', label: uncorrected ? t('asRead', { kind: parameter(uncorrected.kind) }) : t('automatic') },
    ...PASSIVE_KINDS.map((value) => ({ value, label: parameter(value) })),
    { value: 'NONE', label: t('notPassive') },
  ];
  return (
    <fieldset className={styles.group}>
      <legend>{t('parameters')}</legend>
      <p>{t('parametersNote')}</p>
      <div className={styles.figures}>
        <Field name="kind" label={parameter('kind')}>
          <Select options={kinds} popupMatchSelectWidth={false} />
        </Field>
        {FIGURES.map((name) => (
          <Field key={name} name={name} label={parameter(name)}>
            <Input
              disabled={chosen === 'NONE'}
              placeholder={(isAsRead && uncorrected && formatFigure(uncorrected, name)) || undefined}
            />
          </Field>
        ))}
      </div>
    </fieldset>
  );
}

function DetailFields(): ReactNode {
  const t = useText();
  const parameter = useParameterText();
  const unknown = { value: '', label: t('notKnown') };
  const compliance = [
    unknown,
    { value: 'true', label: parameter('compliant') },
    { value: 'false', label: parameter('notCompliant') },
  ];
  return (
    <fieldset className={styles.group}>
      <legend>{t('details')}</legend>
      <FieldGrid>
        <Field
          name="rohs"
          label={parameter('rohs')}
          getValueProps={(rohs: boolean | null) => ({ value: String(rohs ?? '') })}
          normalize={(chosen: string) => (chosen === '' ? null : chosen === 'true')}
        >
          <Select options={compliance} />
        </Field>
        <Field name="msl" label={parameter('msl')}>
          <Select
            options={[unknown, ...MOISTURE_LEVELS.map((value) => ({ value, label: `MSL ${value}` }))]}
          />
        </Field>
        <Field name="lifecycle" label={parameter('lifecycle')}>
          <Select options={[unknown, ...LIFECYCLES.map((value) => ({ value, label: parameter(value) }))]} />
        </Field>
      </FieldGrid>
      <Field name="attributes" label={t('attributes')}>
        <AttributesInput />
      </Field>
      <Field name="photo" label={t('photo')}>
        <PhotoInput />
      </Field>
    </fieldset>
  );
}

/** These come from the `Field` around it. */
interface PhotoInputProps {
  id?: string;
  value?: string;
  onChange?: (photo: string) => void;
}

function PhotoInput({ id, value = '', onChange }: PhotoInputProps): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const uploadId = isUploadedPhoto(value) ? value : null;
  return (
    <>
      {value && !uploadId && (
        <p className={styles.address}>
          {value}
          <Button type="link" size="small" onClick={() => onChange?.('')}>
            {words('remove')}
          </Button>
        </p>
      )}
      <ImageInput
        isPublic
        id={id}
        alt={t('photo')}
        value={uploadId}
        onChange={(next) => onChange?.(next ?? '')}
      />
    </>
  );
}
