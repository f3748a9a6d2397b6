import { demandSchema, MPN_CHARACTERS, type Part } from '@partbook/contracts';
import { Button, Checkbox, Form, Input, InputNumber } from 'antd';
import { useState, type ReactNode } from 'react';
import * as z from 'zod';
import { FormDialog } from '@/shared/forms/form-dialog';
import { Field, SchemaForm, Submit } from '@/shared/forms/schema-form';
import { PartPicker } from '../catalogue/part-picker';
import { stricterOf } from '../drafts/date-codes';
import { cellText, DESCRIPTION_CHARACTERS, type Draft, type DraftLine, type NewLine } from '../drafts/draft';
import { replaceLines } from '../drafts/edit-draft';
import styles from './bom.module.css';
import { parseCount } from './quote-terms';
import { designatorsOf } from './quote-words';
import { useText } from './texts';

/** What says which part a line is. A change of any of them takes back the part that was chosen for it. */
const NAMES = ['mpn', 'manufacturer', 'value', 'package', 'distributorCode'] as const;

const lineSchema = demandSchema.extend({ fitted: z.boolean(), keepsLot: z.boolean() });
type Fields = z.input<typeof lineSchema>;

interface LineDialogProps {
  draft: Draft;
  lines: DraftLine[];
  /** Opens the choice of a part in place of this dialog. A new line has a search of its own instead. */
  onChoosePart: (() => void) | undefined;
  onClose: () => void;
}

/** The strictest conditions of the lines, as the quote applies them. */
function conditionsOf(draft: Draft, lines: DraftLine[]): Pick<Fields, 'minDateCode' | 'singleLot'> {
  const own: Partial<DraftLine>[] = lines.length > 0 ? lines : [{}];
  const codes = own.flatMap(({ minDateCode = draft.minDateCode }) => minDateCode ?? []);
  return {
    minDateCode: codes.reduce<string | undefined>(stricterOf, undefined),
    singleLot: own.some(({ singleLot = draft.singleLot }) => singleLot),
  };
}

/** A line that agrees with the quote goes on following it. */
function overridesOf(draft: Draft, { minDateCode = null, singleLot }: Fields): Partial<NewLine> {
  return {
    minDateCode: minDateCode === (draft.minDateCode ?? null) ? undefined : minDateCode,
    singleLot: singleLot === (draft.singleLot ?? false) ? undefined : singleLot,
  };
}

function prepare(values: Record<string, unknown>): unknown {
  const typed = typeof values.minDateCode === 'string' ? values.minDateCode : '';
  return { ...values, minDateCode: typed.normalize('NFKC').trim() || null };
}

/** Edits the lines that one row adds up, which become one line. With no lines, it adds one. */
export function LineDialog({ draft, lines, onChoosePart, onClose }: LineDialogProps): ReactNode {
  const t = useText();
  const [form] = Form.useForm();
  const [first] = lines;
  const [picked, setPicked] = useState<Part | null>(null);
  const [isSamePart, setIsSamePart] = useState(true);
  const [isEdited, setIsEdited] = useState(false);
  const quantity = first ? lines.reduce((sum, line) => sum + line.quantity, 0) : 1;
  const lotId = isSamePart ? lines.find((line) => line.lotId)?.lotId : undefined;

  function pick(part: Part): void {
    setPicked(part);
    setIsSamePart(false);
    form.setFieldsValue({ mpn: part.mpn, manufacturer: part.brand, distributorCode: '' });
  }

  function lineOf(fields: Fields): NewLine {
    const choices = isSamePart ? { partId: first?.partId, grade: first?.grade } : { partId: picked?.id };
    // A symbol and alternates are those of the part that the file named.
    const isAsFiled =
      cellText(fields.mpn) === cellText(first?.mpn) && cellText(fields.value) === cellText(first?.value);
    return {
      ...(isAsFiled && { symbolName: first?.symbolName, alternates: first?.alternates }),
      ...Object.fromEntries(NAMES.map((name) => [name, cellText(fields[name])])),
      ...choices,
      ...overridesOf(draft, fields),
      lotId: fields.keepsLot ? lotId : undefined,
      quantity: fields.quantity,
      fitted: fields.fitted,
      chosen: draft.lines.find(({ key }) => key === first?.key)?.chosen,
      description: cellText(fields.description, DESCRIPTION_CHARACTERS),
      designators: designatorsOf(lines),
    };
  }

  function finish(line: NewLine | null): void {
    replaceLines(draft.id, lines, line);
    onClose();
  }

  return (
    <FormDialog title={t(first ? 'editTitle' : 'addLine')} onClose={onClose}>
      <SchemaForm
        form={form}
        name="line"
        schema={lineSchema}
        initialValues={{
          ...first,
          ...conditionsOf(draft, lines),
          description: first?.description ?? first?.note,
          quantity,
          fitted: true,
          keepsLot: true,
        }}
        prepare={prepare}
        onValuesChange={(changed) => {
          setIsEdited(true);
          if (!NAMES.some((name) => name in changed)) return;
          setPicked(null);
          setIsSamePart(false);
        }}
        onSubmit={async (fields) => finish(lineOf(fields))}
      >
        <div className={styles.lineFields}>
          {NAMES.map((name) => (
            <Field key={name} name={name} label={t(name)}>
              <Input maxLength={MPN_CHARACTERS} spellCheck={false} />
            </Field>
          ))}
          <Field name="quantity" label={t(draft.kind === 'BOM' ? 'quantity' : 'pieces')}>
            <InputNumber min={0} parser={parseCount} />
          </Field>
          <div className={styles.wideField}>
            <Field name="description" label={t('description')}>
              <Input maxLength={DESCRIPTION_CHARACTERS} spellCheck={false} />
            </Field>
          </div>
          <Field name="minDateCode" label={t('minDateCode')}>
            <Input allowClear placeholder={t('dateCodeHint')} spellCheck={false} />
          </Field>
          <div className={styles.lotChoices}>
            <Field name="singleLot" valuePropName="checked" noStyle>
              <Checkbox>{t('singleLot')}</Checkbox>
            </Field>
            {lotId && (
              <Field name="keepsLot" valuePropName="checked" noStyle>
                <Checkbox>{t('onlyLot', { lotId })}</Checkbox>
              </Field>
            )}
          </div>
        </div>
        {!onChoosePart && (
          <Form.Item
            label={picked ? t('assigned', { part: `${picked.mpn} · ${picked.brand}` }) : t('assign')}
          >
            <PartPicker onPick={pick} />
          </Form.Item>
        )}
        <div className={styles.dialogActions}>
          <span>
            {draft.kind === 'BOM' && (
              <Field name="fitted" valuePropName="checked" noStyle>
                <Checkbox>{t('fitted')}</Checkbox>
              </Field>
            )}
          </span>
          {onChoosePart && (
            <Button
              disabled={isEdited}
              onClick={() => {
                onClose();
                onChoosePart();
              }}
            >
              {t('otherParts')}
            </Button>
          )}
          {first && (
            <Button danger onClick={() => finish(null)}>
              {t('removeLine')}
            </Button>
          )}
          <Submit>{t('save')}</Submit>
        </div>
      </SchemaForm>
    </FormDialog>
  );
}
