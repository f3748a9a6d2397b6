import { COMPANY_FIELDS, invoiceDetailsSchema, type InvoiceDetails } from '@partbook/contracts';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import type * as z from 'zod';
import { useSendChange } from '@/shared/api/change-hooks';
import { useApiQuery } from '@/shared/api/hooks';
import { invalidate } from '@/shared/api/query-client';
import { QueryPanel } from '@/shared/components/panel-state';
import { Section } from '@/shared/components/titled-page';
import { FormDialog } from '@/shared/forms/form-dialog';
import { SchemaForm, Submit } from '@/shared/forms/schema-form';
import { useCommonText } from '@/shared/i18n/common-texts';
import { toast } from '@/shared/toast/toast';
import { RecordFacts } from '../warehouse/components/record-facts';
import { DetailsFields, shownDetails } from './details-fields';
import { kindKeyOf } from './kinds';
import { useText } from './texts';

export function SavedDetails(): ReactNode {
  const t = useText();
  const query = useApiQuery('invoiceDetails', {});
  const [isEditing, setIsEditing] = useState(false);
  const edit = (
    <Button size="small" disabled={query.data === undefined} onClick={() => setIsEditing(true)}>
      {t(query.data ? 'editDetails' : 'addDetails')}
    </Button>
  );
  return (
    <Section title={t('details')} actions={edit}>
      <QueryPanel query={query}>
        {(details) =>
          details ? (
            <RecordFacts
              facts={[
                [t('title'), details.title, 'wide'],
                [t('kind'), t(kindKeyOf(details))],
                ...COMPANY_FIELDS.map((name): [string, string] => [t(name), details[name]]),
              ]}
            />
          ) : (
            <span className="muted">{t('noDetails')}</span>
          )
        }
      </QueryPanel>
      {isEditing && <DetailsDialog saved={query.data} onClose={() => setIsEditing(false)} />}
    </Section>
  );
}

function DetailsDialog({
  saved,
  onClose,
}: {
  saved?: InvoiceDetails | null;
  onClose: () => void;
}): ReactNode {
  const t = useText();
  const common = useCommonText();
  const send = useSendChange();

  async function save(details: z.input<typeof invoiceDetailsSchema>): Promise<void> {
    await send('saveInvoiceDetails', details);
    await invalidate('invoiceDetails');
    toast.success(common('saved'));
    onClose();
  }

  return (
    <FormDialog title={t('details')} onClose={onClose}>
      <SchemaForm
        name="invoice-details"
        schema={invoiceDetailsSchema}
        initialValues={saved ?? { kind: 'ORDINARY' }}
        prepare={shownDetails}
        onSubmit={save}
      >
        <DetailsFields />
        <Submit block saves>
          {t('save')}
        </Submit>
      </SchemaForm>
    </FormDialog>
  );
}
