import { requiredText } from '@partbook/contracts';
import { Input, type ButtonProps } from 'antd';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { Field } from '@/shared/forms/schema-form';
import { FormDialog } from '../kit/console-form';
import { useConsoleText } from '../texts';

const schema = z.object({ reason: requiredText('required', 200) });

interface ReasonDialogProps {
  label: string;
  /** What is decided about. */
  subject: string;
  description?: string;
  size?: ButtonProps['size'];
  onSubmit: (reason: string) => Promise<unknown>;
}

/** A decision against a member's wishes, which they are told the reason for. */
export function ReasonDialog({ label, subject, description, size, onSubmit }: ReasonDialogProps): ReactNode {
  const words = useConsoleText();
  return (
    <FormDialog
      label={label}
      title={`${label} · ${subject}`}
      description={description}
      button={{ danger: true, size }}
      schema={schema}
      onSubmit={({ reason }) => onSubmit(reason)}
    >
      <Field name="reason" label={words('reasonForMember')}>
        <Input autoFocus />
      </Field>
    </FormDialog>
  );
}
