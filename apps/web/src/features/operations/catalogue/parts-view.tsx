import { describeParameters, GRADES, piecesSchema, type Grade } from '@partbook/contracts';
import { Flex, InputNumber } from 'antd';
import type { ReactNode } from 'react';
import * as z from 'zod';
import type { Column } from '@/shared/components/data-table';
import { StatusTag } from '@/shared/components/status-tag';
import { Section } from '@/shared/components/titled-page';
import { UNKNOWN } from '@/shared/format/number';
import { Field } from '@/shared/forms/schema-form';
import { useLanguage } from '@/shared/i18n/language';
import { trpc } from '../api/trpc';
import { FormDialog } from '../components/console-form';
import { Note } from '../components/facts';
import { KEEP_PREVIOUS_PAGE, PagedTable, SearchBox, useList } from '../components/list';
import { useWarnings } from '../components/warnings';
import { useConsoleText } from '../texts';
import { PartDialog, type Part } from './part-dialog';
import { useText } from './texts';

const stepSchema = z.object({ amountStep: piecesSchema });

export function PartsView(): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const language = useLanguage();
  const list = useList();
  const parts = trpc.catalogue.parts.useQuery(list.input, KEEP_PREVIOUS_PAGE);

  const columns: Column<Part>[] = [
    {
      title: t('mpn'),
      render: ({ mpn, hidden, parameters }) => (
        <>
          <b>{mpn}</b> {hidden && <StatusTag tone="plain">{t('isHidden')}</StatusTag>}
          {parameters && <Note>{describeParameters(parameters)}</Note>}
        </>
      ),
    },
    { title: t('manufacturer'), render: ({ manufacturer }) => manufacturer },
    {
      title: t('genre'),
      render: ({ genreZh, genreEn }) => (language === 'zh' && genreZh) || genreEn || genreZh || UNKNOWN,
    },
    ...GRADES.map((grade): Column<Part> => ({
      title: t('grade', { grade }),
      render: (part) =>
        part.offers.find((offer) => offer.grade === grade)?.unit ?? <ListGrade part={part} grade={grade} />,
    })),
    { title: words('actions'), align: 'right', render: (part) => <PartDialog part={part} /> },
  ];

  return (
    <>
      <Flex wrap gap={8} justify="space-between">
        <SearchBox list={list} hint={t('searchParts')} />
        <PartDialog />
      </Flex>
      <Section flush>
        <PagedTable
          label={t('parts')}
          list={list}
          query={parts}
          empty={t('noParts')}
          columns={columns}
          rowKey={({ id }) => String(id)}
        />
      </Section>
    </>
  );
}

function ListGrade({ part: { id, mpn, packSize }, grade }: { part: Part; grade: Grade }): ReactNode {
  const t = useText();
  const warnings = useWarnings();
  const listGrade = trpc.catalogue.listGrade.useMutation();
  return (
    <FormDialog
      label={t('list')}
      title={t('listTitle', { mpn, grade })}
      description={t(`step${grade}`)}
      button={{ size: 'small', type: 'dashed', 'aria-label': t('listTitle', { mpn, grade }) }}
      schema={stepSchema}
      initialValues={{ amountStep: grade === 'A' ? packSize : 1 }}
      warningsOf={({ amountStep }) => warnings.misfitStep(String(amountStep), { grade, packSize })}
      onSubmit={({ amountStep }) => listGrade.mutateAsync({ id, grade, amountStep })}
    >
      <Field name="amountStep" label={t('step')}>
        <InputNumber min={1} style={{ width: '100%' }} />
      </Field>
    </FormDialog>
  );
}
