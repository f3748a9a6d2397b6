import { LANGUAGES } from '@partbook/contracts';
import { Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { Field } from '@/shared/forms/schema-form';
import { LANGUAGE_NAMES } from '@/shared/i18n/language';
import { coloursOf } from '@/shared/theme/palette';
import { FieldGrid } from '../components/console-form';
import { ImageInput } from '../components/images';
import { useText } from './texts';

const BUILT_IN_ACCENT = coloursOf('night', '').accent;

/** The site form's fields for how the site looks. */
export function AppearanceFields(): ReactNode {
  const t = useText();
  return (
    <>
      <FieldGrid>
        <Field name="defaultLanguage" label={t('defaultLanguage')} extra={t('defaultLanguageHint')}>
          <Select options={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))} />
        </Field>
        <Field name="accentColour" label={t('accentColour')} extra={t('accentColourHint')}>
          <ColourInput />
        </Field>
      </FieldGrid>
      <FieldGrid>
        <Field name="headlineZh" label={t('headlineZh')}>
          <Input />
        </Field>
        <Field name="headlineEn" label={t('headlineEn')}>
          <Input />
        </Field>
      </FieldGrid>
      <Field name="logoImage" label={t('logoImage')} extra={t('logoHint')}>
        <ImageInput isPublic alt={t('logoImage')} />
      </Field>
    </>
  );
}

/** These come from the `Field` around it. */
interface ColourInputProps {
  id?: string;
  value?: string;
  onChange?: (colour: string) => void;
}

function ColourInput({ value = '', onChange, ...field }: ColourInputProps): ReactNode {
  const t = useText();
  const picker = (
    <input
      type="color"
      aria-label={t('pickColour')}
      style={{ width: 22, height: 22, padding: 0, border: 0, background: 'none', cursor: 'pointer' }}
      value={/^#[\da-f]{6}$/i.test(value) ? value : BUILT_IN_ACCENT}
      onChange={({ target }) => onChange?.(target.value)}
    />
  );
  return (
    <Input
      {...field}
      prefix={picker}
      placeholder={BUILT_IN_ACCENT}
      value={value}
      onChange={({ target }) => onChange?.(target.value.trim())}
    />
  );
}
