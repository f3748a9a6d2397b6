import {
  channelOf,
  DEFAULT_COUNTRY,
  foldDigits,
  foldEmail,
  type Channel,
  type Country,
} from '@partbook/contracts';
import { Form, Input, Select, type FormInstance } from 'antd';
import type { ReactNode } from 'react';
import { useApiQuery } from '@/shared/api/hooks';
import { Field } from '@/shared/forms/schema-form';
import { useLanguage } from '@/shared/i18n/language';
import { useSiteTraits } from '@/shared/site/traits';
import { useText } from './texts';

function useCountries(): Country[] {
  return useApiQuery('countries', {}, { staleTime: Infinity }).data ?? [];
}

function useChosenCountry(form?: FormInstance): Country | undefined {
  const code = Form.useWatch<string | undefined>('country', form);
  return useCountries().find((country) => country.code === code);
}

/** What a field holds, as an e-mail or as a phone that needs no country beside it. */
export function useContactInput(form: FormInstance, name: string): string {
  const typed = Form.useWatch<string | undefined>(name, form) ?? '';
  const country = useChosenCountry(form);
  if (channelOf(typed) === 'EMAIL') return foldEmail(typed);
  const digits = foldDigits(typed);
  const isComplete = !country || country.code === DEFAULT_COUNTRY || digits.startsWith('+');
  return isComplete ? digits : `+${country.areaCode}${digits}`;
}

export function CountryField({ initial }: { initial?: string | null }): ReactNode {
  const t = useText();
  const language = useLanguage();
  const countries = useCountries();
  const options = countries.map(({ code, zhName, enName, areaCode }) => ({
    value: code,
    label: language === 'zh' ? zhName : enName,
    searchText: `${zhName} ${enName} +${areaCode}`,
    areaCode,
  }));
  const home = useSiteTraits((traits) => traits.country);
  const rank = (code: string): number => (code === home ? 0 : 1);
  options.sort((a, b) => rank(a.value) - rank(b.value) || a.label.localeCompare(b.label, language));
  return (
    <Field name="country" label={t('country')} initialValue={initial ?? home}>
      <Select
        options={options}
        loading={countries.length === 0}
        showSearch={{ optionFilterProp: 'searchText' }}
        popupMatchSelectWidth={280}
        optionRender={({ data }) => `${data.label} +${data.areaCode}`}
      />
    </Field>
  );
}

interface ContactFieldProps {
  name: string;
  label: string;
  channel: Channel;
}

/** A phone shows the calling code of the form's country, until its owner types one. */
export function ContactField({ name, label, channel }: ContactFieldProps): ReactNode {
  const country = useChosenCountry();
  const hasOwnCode = foldDigits(Form.useWatch<string | undefined>(name) ?? '').startsWith('+');
  const prefix = <span className="muted">{country && !hasOwnCode && `+${country.areaCode}`}</span>;
  return (
    <Field name={name} label={label} validateTrigger="onBlur">
      {channel === 'EMAIL' ? (
        <Input inputMode="email" autoComplete="email" autoCapitalize="none" spellCheck={false} />
      ) : (
        <Input inputMode="tel" autoComplete="tel-national" prefix={prefix} />
      )}
    </Field>
  );
}
