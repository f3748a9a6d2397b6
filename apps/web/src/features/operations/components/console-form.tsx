import { ApiError, reasonSchema, type Original } from '@partbook/contracts';
import { Button, Form, Input, Modal, type ButtonProps } from 'antd';
import { useId, type ComponentProps, type ReactNode } from 'react';
import * as z from 'zod';
import { useIsMounted } from '@/shared/browser/use-is-mounted';
import { Field, SchemaForm, Submit } from '@/shared/forms/schema-form';
import { useCommonText } from '@/shared/i18n/common-texts';
import { toast } from '@/shared/toast/toast';
import { asApiError } from '../api/errors';
import { useConsoleText } from '../texts';
import styles from './components.module.css';
import { openDialog } from './dialog-host';
import { reportIfHeld } from './held';
import { ask, type Warnings } from './question';
import { isStateChanged, showRefusal } from './refusal';
import { useUnsavedWork } from './unsaved-work';
import { useEditing, type Editing, type Values } from './use-editing';

type FormProps<Schema extends z.ZodType, Stored extends Original> = Omit<
  ComponentProps<typeof SchemaForm<Schema>>,
  'onSubmit'
> & {
  /** With `editing`, it must pass `original` on to the procedure. */
  onSubmit: (input: z.input<Schema>, original: Stored | undefined) => Promise<unknown>;
  /** Runs once the form holds nothing unsaved, so it may leave the page. */
  onSaved?: () => void;
  /** Runs instead if the change was sent for approval. */
  onHeld?: () => void;
  editing?: Editing<Stored>;
  /** What to ask about again before valid input is sent. */
  warningsOf?: (input: z.input<Schema>, original: Stored | undefined) => Warnings | Promise<Warnings>;
  /** What to do if it is refused because the item's state has changed. */
  advice?: string;
};

/** A `SchemaForm` whose `onSubmit` calls the console's API. */
export function ConsoleForm<Schema extends z.ZodType, Stored extends Original = Original>({
  onSubmit,
  onSaved,
  onHeld,
  editing,
  warningsOf,
  advice,
  ...props
}: FormProps<Schema, Stored>): ReactNode {
  const t = useConsoleText();
  // The name keeps apart the field ids of forms that share a page.
  const name = useId();
  const [form] = Form.useForm<Values>(props.form);
  const editor = useEditing(form, editing);
  const setUnsaved = useUnsavedWork();
  const isMounted = useIsMounted();

  async function submit(input: z.input<Schema>): Promise<void> {
    try {
      if (!(await ask({ warnings: await warningsOf?.(input, editor.original()) }))) return;
      await editor.save(input, () => onSubmit(input, editor.original()));
    } catch (thrown) {
      if (reportIfHeld(thrown)) {
        setUnsaved(false);
        return onHeld?.();
      }
      const error = asApiError(thrown);
      if (!isMounted()) return showRefusal({ error, advice });
      if (!advice || !isStateChanged(error)) throw error;
      const message = t('refusalWithAdvice', { refusal: error.message, advice });
      throw new ApiError({ code: error.code, error: error.error, message, data: null });
    }
    setUnsaved(false);
    onSaved?.();
  }

  return (
    <SchemaForm
      name={name}
      {...props}
      form={form}
      initialValues={editor.initialValues ?? props.initialValues}
      onValuesChange={() => setUnsaved(true)}
      onSubmit={submit}
    />
  );
}

type FormDialogProps<Schema extends z.ZodType, Stored extends Original> = Omit<
  FormProps<Schema, Stored>,
  'title' | 'children' | 'onSaved' | 'onHeld'
> & {
  /** The text of the button that opens the dialog, and by default its title and its own button's. */
  label: string;
  title?: string;
  submitLabel?: string;
  description?: ReactNode;
  button?: ButtonProps;
  width?: number;
  children?: ReactNode;
};

/**
 * A button that opens a form. The dialog closes only when the form is accepted or dismissed. It keeps the
 * props that it was opened with, so whatever changes while it is open belongs in a child component.
 */
export function FormDialog<Schema extends z.ZodType, Stored extends Original = Original>(
  props: FormDialogProps<Schema, Stored>,
): ReactNode {
  return (
    <Button {...props.button} onClick={() => openDialog((close) => <FormModal {...props} onClose={close} />)}>
      {props.label}
    </Button>
  );
}

/** `FormDialog` without its button, for `openDialog`. */
export function FormModal<Schema extends z.ZodType, Stored extends Original>({
  label,
  title = label,
  submitLabel = label,
  description,
  button,
  width = 480,
  onClose,
  children,
  ...formProps
}: FormDialogProps<Schema, Stored> & { onClose: () => void }): ReactNode {
  const common = useCommonText();

  function finish(): void {
    toast.success(common('success'));
    onClose();
  }

  return (
    <Modal
      open
      centered
      title={title}
      width={width}
      footer={null}
      mask={{ closable: false }}
      onCancel={onClose}
    >
      <div className={styles.description}>{description}</div>
      <ConsoleForm {...formProps} onSaved={finish} onHeld={onClose}>
        {children}
        <Submit block danger={button?.danger}>
          {submitLabel}
        </Submit>
      </ConsoleForm>
    </Modal>
  );
}

/** Fields side by side where there is room. */
export function FieldGrid({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.fieldGrid}>{children}</div>;
}

export const reasonFormSchema = z.object({ reason: reasonSchema });

export function ReasonField({ label }: { label: string }): ReactNode {
  return (
    <Field name="reason" label={label}>
      <Input autoFocus />
    </Field>
  );
}

export function DecimalField({
  unit,
  placeholder,
  ...field
}: ComponentProps<typeof Field> & { unit?: string; placeholder?: string }): ReactNode {
  return (
    <Field {...field}>
      <Input
        inputMode="decimal"
        autoComplete="off"
        placeholder={placeholder}
        suffix={<span className="muted">{unit}</span>}
      />
    </Field>
  );
}
