import { EditOutlined } from '@ant-design/icons';
import { GRADES, LIMITS } from '@partbook/contracts';
import { Button, Checkbox, InputNumber } from 'antd';
import { useMemo, useState, type ReactNode } from 'react';
import { DataTable, type Column } from '@/shared/components/data-table';
import { Pager } from '@/shared/components/pager';
import { Empty } from '@/shared/components/panel-state';
import { priceColumn } from '@/shared/components/price';
import { TabBar } from '@/shared/components/tab-bar';
import { Section } from '@/shared/components/titled-page';
import { exact } from '@/shared/format/exact';
import { formatAmount, UNKNOWN } from '@/shared/format/number';
import { classNames } from '@/shared/format/text';
import { formatMoney } from '@/shared/format/money';
import { usePartWords } from '@/shared/i18n/part-words';
import parts from '../catalogue/parts.module.css';
import { chooseLines, editLines } from '../drafts/edit-draft';
import { AskForMissing } from './ask-for-lines';
import common from './bom.module.css';
import type { Editor } from './editor';
import { LINE_STATES, stateOf, suggestedOffer } from './line-state';
import { LotsCell } from './lots-cell';
import { chooseGrade, PartCell } from './part-cell';
import { parseCount } from './quote-terms';
import { nameOf, useQuoteWords } from './quote-words';
import styles from './quote.module.css';
import { QuoteSummary } from './suggestions/quote-summary';
import { useText } from './texts';
import { usePaged } from './use-paged';
import { isChosenIn, type Priceable, type Row } from './use-quote';

const GROUPS = {
  all: () => true,
  ready: (row) => stateOf(row) === 'ready',
  toConfirm: (row) => stateOf(row) === 'toConfirm',
  unavailable: (row) => stateOf(row) === 'unavailable',
  short: (row) => row.match === 'EXACT' && row.shortfall !== '0',
  toChoose: (row) => row.isChoice,
  warned: (row) => row.lines.some(({ warnings }) => warnings),
} satisfies Record<string, (row: Row) => boolean>;
type Group = keyof typeof GROUPS;

interface QuoteTableProps {
  rows: Row[];
  quote: Priceable;
  editor?: Editor;
}

export function QuoteTable({ rows, quote, editor }: QuoteTableProps): ReactNode {
  const t = useText();
  const words = useQuoteWords();
  const [group, setGroup] = useState<Group>('all');
  const inGroup = rows.filter(GROUPS[group]);
  const [page, setPageNo] = usePaged(inGroup);
  const isChosen = useMemo(() => isChosenIn(quote.lines), [quote.lines]);
  const shownState = LINE_STATES.find((state) => state === group);
  // A short list of parts that are all there needs no summary.
  const hasSummary = quote.kind === 'BOM' || shownState !== undefined || !rows.every(GROUPS.ready);
  const tabs = (Object.keys(GROUPS) as Group[])
    // The summary leads to the states, so each has a tab only while it is shown.
    .filter((key) => key === group || !LINE_STATES.some((state) => state === key))
    .map((key) => ({ key, count: rows.filter(GROUPS[key]).length }))
    .filter(({ key, count }) => count > 0 || key === group)
    .map(({ key, count }) => ({ key, label: `${t(key)} ${count}` }));

  function show(key: Group = 'all'): void {
    setGroup(key);
    setPageNo(1);
  }

  /** The quote's own conditions are above the table, so a line shows its conditions only where they differ. */
  function ownConditions(row: Row): string | undefined {
    const own = words.rowConditions(row);
    return own === words.conditions(quote) ? undefined : own || t('anyLot');
  }

  const columns: Column<Row>[] = [
    { title: t('part'), render: (row) => <PartCell row={row} isChosen={isChosen(row)} editor={editor} /> },
    { title: t('needed'), align: 'right', render: (row) => <Needed row={row} editor={editor} /> },
    { title: t('buy'), align: 'right', render: (row) => <Pieces row={row} /> },
    { title: t('grade'), render: (row) => <GradeChoice row={row} editor={editor} /> },
    { title: t('dateCode'), render: (row) => <LotsCell lots={row.lots} conditions={ownConditions(row)} /> },
    priceColumn(t('worstPrice'), page.content, (row) => (suggestedOffer(row) ?? row).worstPrice),
    {
      title: t('cost'),
      align: 'right',
      render(row) {
        const offer = suggestedOffer(row);
        if (offer) return <span className={styles.preview}>{formatMoney(offer.cost)}</span>;
        if (!row.worstPrice) return UNKNOWN;
        return isChosen(row) ? (
          <b>{formatMoney(row.cost)}</b>
        ) : (
          <s className="muted">{formatMoney(row.cost)}</s>
        );
      },
    },
  ];
  if (editor) {
    columns.push({
      title: t('edit'),
      align: 'right',
      render: (row) => (
        <Button
          type="text"
          size="small"
          className={styles.edit}
          icon={<EditOutlined aria-hidden />}
          aria-label={t('editPart', { mpn: nameOf(row) ?? t('unnamed') })}
          onClick={() => editor.onEdit(row)}
        />
      ),
    });
  }

  return (
    <>
      {hasSummary && <QuoteSummary rows={rows} editor={editor} shown={shownState} onShow={show} />}
      <Section flush>
        <div className={styles.groups}>
          <TabBar label={t('show')} tabs={tabs} active={group} onChange={show} />
          {editor && <AskForMissing rows={rows} editor={editor} />}
          {editor && (
            <ChooseAll rows={inGroup.filter(({ part }) => part)} isChosen={isChosen} editor={editor} />
          )}
        </div>
        {page.content.length === 0 ? (
          <Empty>{t('noLines')}</Empty>
        ) : (
          <div className={classNames(parts.roomy, styles.lines)}>
            <DataTable
              label={t('title')}
              columns={columns}
              rows={page.content}
              rowKey={({ lines }) => String(lines[0]?.key)}
            />
          </div>
        )}
        <Pager page={page} onChange={setPageNo} />
      </Section>
    </>
  );
}

interface ChooseAllProps {
  rows: Row[];
  isChosen: (row: Row) => boolean;
  editor: Editor;
}

/** It covers every page of the group. */
function ChooseAll({ rows, isChosen, editor }: ChooseAllProps): ReactNode {
  const t = useText();
  const count = rows.filter(isChosen).length;
  if (rows.length < 2) return null;
  return (
    <Checkbox
      checked={count === rows.length}
      indeterminate={count > 0 && count < rows.length}
      onChange={({ target }) =>
        chooseLines(
          editor.draft.id,
          rows.flatMap(({ lines }) => lines),
          target.checked,
        )
      }
    >
      {t('chooseAll')}
    </Checkbox>
  );
}

/** A list's quantities are changed in place. A BOM's follow from its boards. */
function Needed({ row, editor }: { row: Row; editor: Editor | undefined }): ReactNode {
  const t = useText();
  const isOwnQuantity = editor !== undefined && editor.draft.kind !== 'BOM' && row.lines.length === 1;
  const line = isOwnQuantity && editor.draft.lines.find(({ key }) => key === row.lines[0]?.key);
  if (!line) return formatAmount(row.needed);
  return (
    <InputNumber
      size="small"
      aria-label={t('piecesOf', { mpn: nameOf(row) ?? t('unnamed') })}
      min={1}
      max={LIMITS.tableQuantity}
      precision={0}
      parser={parseCount}
      value={line.quantity}
      onChange={(count) => count && editLines(editor.draft.id, [line], { quantity: Math.round(count) })}
    />
  );
}

export function Pieces({ row }: { row: Row }): ReactNode {
  const t = useText();
  const { needed, option } = row;
  const figures = row.part ? row : suggestedOffer(row);
  if (!figures) return UNKNOWN;
  const { buy, shortfall } = figures;
  const surplus = BigInt(buy) - BigInt(needed);
  const isRoundedUp = option && option.amountStep !== '1' && surplus > 0n;
  return (
    <>
      {formatAmount(buy)}
      {isRoundedUp && <small>{t('steps', { count: formatAmount(option.amountStep) })}</small>}
      {surplus > 0n && surplus >= BigInt(needed) && (
        <small className={common.attention}>{t('overBy', { count: formatAmount(String(surplus)) })}</small>
      )}
      {shortfall !== '0' && (
        <small className={common.attention}>{t('shortBy', { count: formatAmount(shortfall) })}</small>
      )}
    </>
  );
}

function GradeChoice({ row, editor }: { row: Row; editor: Editor | undefined }): ReactNode {
  const t = useText();
  const words = usePartWords();
  const { options, option: chosen } = row;
  if (!chosen) return UNKNOWN;
  const inOrder = GRADES.flatMap((grade) => options.find((option) => option.grade === grade) ?? []);
  if (!editor || inOrder.length === 1) {
    return (
      <span className={styles.gradeChoice}>
        <span title={words.gradeInFull(chosen.grade)}>{chosen.grade}</span>
      </span>
    );
  }
  return (
    <span className={styles.gradeChoice}>
      {inOrder.map((option) => {
        const label = t('gradeChoice', {
          grade: words.gradeInFull(option.grade),
          pieces: words.pieces(option.buy),
          cost: formatMoney(exact(option.cost) + exact(option.fee)),
        });
        return (
          <button
            key={option.grade}
            type="button"
            title={label}
            aria-label={label}
            aria-pressed={option === chosen}
            onClick={() => chooseGrade(editor, row, option)}
          >
            {option.grade}
          </button>
        );
      })}
    </span>
  );
}
