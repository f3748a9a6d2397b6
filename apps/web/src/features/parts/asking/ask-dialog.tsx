import {
  isName,
  LIMITS,
  MPN_CHARACTERS,
  MY_WANTS_PATH,
  wantLineSchema,
  type InputOf,
} from '@partbook/contracts';
import { Alert, Input } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useSendChange } from '@/shared/api/change-hooks';
import { useApiQuery } from '@/shared/api/hooks';
import { invalidate } from '@/shared/api/query-client';
import { formatAmount } from '@/shared/format/number';
import { FormDialog } from '@/shared/forms/form-dialog';
import { normaliseDecimal, normaliseText } from '@/shared/forms/normalise';
import { Field, SchemaForm, Submit } from '@/shared/forms/schema-form';
import { siteCurrencySign } from '@/shared/site/traits';
import { toast } from '@/shared/toast/toast';
import styles from './asking.module.css';
import { useText } from './texts';

export type AskedLine = InputOf<'addWants'>['lines'][number];

export interface Asking {
  /** What the form starts with. */
  line: Partial<AskedLine>;
  /** What the part goes by, if it cannot be changed. */
  name?: string;
  /** The quote that it is missing from. */
  quoteId?: string;
}

interface AskDialogProps extends Asking {
  onAsked: () => void;
  onClose: () => void;
}

function typed(value: unknown, normalise: (text: string) => string): string | undefined {
  const text = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  return normalise(text) || undefined;
}

export function AskDialog({ line, name, quoteId, onAsked, onClose }: AskDialogProps): ReactNode {
  const t = useText();
  const send = useSendChange();

  async function ask(wanted: AskedLine): Promise<void> {
    const added = quoteId
      ? await send('addWants', { lines: [wanted], quoteId })
      : await send('addWant', wanted);
    toast.success(t('offer' in added && added.offer ? 'offeredNow' : 'asked'));
    void invalidate('wants', 'wanted');
    onAsked();
    onClose();
  }

  return (
    <FormDialog title={t('title')} onClose={onClose}>
      <p className={styles.intro}>{t('intro')}</p>
      {!quoteId && isName(line.mpn) && <AskedBefore mpn={line.mpn} />}
      <SchemaForm
        name="ask"
        schema={wantLineSchema}
        initialValues={line}
        prepare={(values) => ({
          ...line,
          ...values,
          quantity: typed(values.quantity, normaliseDecimal),
          minDateCode: typed(values.minDateCode, normaliseText),
          targetPrice: typed(values.targetPrice, normaliseDecimal),
        })}
        onSubmit={ask}
      >
        {name ? (
          <p className={styles.named}>{name}</p>
        ) : (
          <Field name="mpn" label={t('mpn')}>
            <Input autoComplete="off" maxLength={MPN_CHARACTERS} placeholder={t('mpnHint')} />
          </Field>
        )}
        <div className={styles.fields}>
          <Field name="quantity" label={t('quantity')}>
            <Input inputMode="numeric" autoComplete="off" maxLength={15} />
          </Field>
          <Field name="targetPrice" label={t('targetPrice')}>
            <Input
              prefix={siteCurrencySign()}
              inputMode="decimal"
              autoComplete="off"
              maxLength={20}
              placeholder={t('any')}
            />
          </Field>
          <Field name="manufacturer" label={t('manufacturer')}>
            <Input autoComplete="off" maxLength={80} placeholder={t('any')} />
          </Field>
          <Field name="minDateCode" label={t('minDateCode')}>
            <Input autoComplete="off" maxLength={12} placeholder={t('minDateCodeHint')} />
          </Field>
        </div>
        <p className={styles.intro}>{t('lasts', { count: LIMITS.wantDays })}</p>
        <Submit block size="large">
          {t('ask')}
        </Submit>
      </SchemaForm>
    </FormDialog>
  );
}

/** A second want adds to the first, and sellers see their sum. Only a quote's wants replace each other. */
function AskedBefore({ mpn }: { mpn: string }): ReactNode {
  const t = useText();
  const open = useApiQuery('wants', { mpn }, { gcTime: 0 }).data?.content ?? [];
  if (open.length === 0) return null;
  const pieces = formatAmount(String(open.reduce((sum, { remaining }) => sum + BigInt(remaining), 0n)));
  const title = (
    <>
      {t('askedBefore', { mpn, pieces })} <Link to={MY_WANTS_PATH}>{t('myWants')}</Link>
    </>
  );
  return <Alert type="info" showIcon className={styles.before} title={title} />;
}
