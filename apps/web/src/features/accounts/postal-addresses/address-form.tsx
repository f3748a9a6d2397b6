import { CHINA, postalAddressFieldsSchema, type PostalAddress } from '@partbook/contracts';
import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { useSendChange } from '@/shared/api/change-hooks';
import { formatPhone } from '@/shared/i18n/postal-address';
import { CountrySelect } from '@/shared/forms/country-select';
import { Field, SchemaForm, Submit } from '@/shared/forms/schema-form';
import { useMember } from '@/shared/session/session';
import styles from './address-form.module.css';
import { RegionPicker } from './region-picker';
import { useText } from './texts';

type Values = Record<string, unknown>;

interface AddressFormProps {
  /** Without one, a new address is added. */
  address?: PostalAddress;
  onSaved: (address: PostalAddress) => Promise<void>;
}

/** The picker is the form's `district` field, so that a missing region is reported under it. */
function splitRegion(values: Values): unknown {
  if (values.country !== CHINA) return { ...values, district: '' };
  const [province, city, district] = (values.district ?? []) as string[];
  return { ...values, province, city, district };
}

function valuesOf(address: PostalAddress): Values {
  const { province, city, district, ...anywhere } = address;
  if (address.country === CHINA) return { ...anywhere, district: [province, city, district] };
  return { ...anywhere, province, city, phone: formatPhone(address) };
}

export function AddressForm({ address, onSaved }: AddressFormProps): ReactNode {
  const t = useText();
  const send = useSendChange();
  const [form] = Form.useForm<Values>();
  const ownCountry = useMember()?.country ?? CHINA;
  const country = Form.useWatch('country', form) ?? address?.country ?? ownCountry;
  return (
    <SchemaForm
      name="address"
      form={form}
      schema={postalAddressFieldsSchema}
      initialValues={address ? valuesOf(address) : { country: ownCountry }}
      prepare={splitRegion}
      onSubmit={async (fields) =>
        onSaved(
          await (address
            ? send('updatePostalAddress', { ...fields, id: address.id })
            : send('addPostalAddress', fields)),
        )
      }
    >
      <div className={styles.pair}>
        <Field name="recipient" label={t('recipient')}>
          <Input autoComplete="name" />
        </Field>
        <Field name="phone" label={t('phone')}>
          <Input type="tel" autoComplete="tel" />
        </Field>
      </div>
      <Field name="country" label={t('country')}>
        <CountrySelect />
      </Field>
      {country === CHINA ? <PlaceInChina /> : <PlaceElsewhere />}
      <Submit block saves>
        {t('save')}
      </Submit>
    </SchemaForm>
  );
}

function PlaceInChina(): ReactNode {
  const t = useText();
  return (
    <>
      <Field name="district" label={t('region')}>
        <RegionPicker />
      </Field>
      <Field name="detail" label={t('detail')}>
        <Input autoComplete="address-line1" />
      </Field>
      <Field name="postcode" label={t('optionalPostcode')}>
        <Input inputMode="numeric" autoComplete="postal-code" />
      </Field>
    </>
  );
}

function PlaceElsewhere(): ReactNode {
  const t = useText();
  return (
    <>
      <Field name="detail" label={t('detail')}>
        <Input autoComplete="address-line1" />
      </Field>
      <div className={styles.pair}>
        <Field name="postcode" label={t('postcode')}>
          <Input autoComplete="postal-code" />
        </Field>
        <Field name="city" label={t('city')}>
          <Input autoComplete="address-level2" />
        </Field>
      </div>
      <Field name="province" label={t('state')}>
        <Input autoComplete="address-level1" />
      </Field>
    </>
  );
}
