import { businessApplicationSchema, personalApplicationSchema, type Verification } from '@partbook/contracts';
import { Input } from 'antd';
import type { ReactNode } from 'react';
import { useSendChange } from '@/shared/api/change-hooks';
import { ImageField } from '@/shared/components/image-field';
import { CountrySelect } from '@/shared/forms/country-select';
import { Field, SchemaForm, Submit } from '@/shared/forms/schema-form';
import { useMember } from '@/shared/session/session';
import styles from './application-forms.module.css';
import { useText } from './texts';

interface ApplicationFormProps {
  /** A retry starts from the application that failed. */
  last: Verification;
  onApplied: () => Promise<void>;
}

const PERSONAL_PHOTOS = ['frontPhoto', 'backPhoto', 'handHeldPhoto'] as const;

export function PersonalForm({ last, onApplied }: ApplicationFormProps): ReactNode {
  const t = useText();
  const send = useSendChange();
  return (
    <SchemaForm
      name="personal"
      schema={personalApplicationSchema}
      initialValues={{ country: useFirstCountry(last), realName: last.name }}
      onSubmit={(application) => send('applyPersonalVerification', application).then(onApplied)}
    >
      <CountryField />
      <Field name="realName" label={t('realName')}>
        <Input autoComplete="name" />
      </Field>
      <Field name="idNumber" label={t('idNumber')} dependencies={['country']}>
        <Input autoComplete="off" spellCheck={false} />
      </Field>
      <div className={styles.photos}>
        {PERSONAL_PHOTOS.map((name) => (
          <Field key={name} name={name} label={t(name)}>
            <ImageField prompt={t('choosePhoto')} />
          </Field>
        ))}
      </div>
      <Closing />
    </SchemaForm>
  );
}

export function BusinessForm({ last, onApplied }: ApplicationFormProps): ReactNode {
  const t = useText();
  const send = useSendChange();
  return (
    <SchemaForm
      name="business"
      schema={businessApplicationSchema}
      initialValues={{ country: useFirstCountry(last), companyName: last.name }}
      onSubmit={(application) => send('applyBusinessVerification', application).then(onApplied)}
    >
      <CountryField />
      <Field name="companyName" label={t('companyName')}>
        <Input autoComplete="organization" />
      </Field>
      <Field
        name="licenceNumber"
        label={t('licenceNumber')}
        extra={t('licenceHint')}
        dependencies={['country']}
      >
        <Input autoComplete="off" spellCheck={false} />
      </Field>
      <Field name="licencePhoto" label={t('licencePhoto')}>
        <ImageField prompt={t('choosePhoto')} />
      </Field>
      <Closing />
    </SchemaForm>
  );
}

function useFirstCountry(last: Verification): string {
  const member = useMember();
  return last.country ?? member?.country ?? 'CN';
}

function CountryField(): ReactNode {
  const t = useText();
  return (
    <Field name="country" label={t('country')}>
      <CountrySelect />
    </Field>
  );
}

function Closing(): ReactNode {
  const t = useText();
  return (
    <>
      <p className={styles.rules}>{t('photoRules')}</p>
      <Submit block>{t('submit')}</Submit>
    </>
  );
}
