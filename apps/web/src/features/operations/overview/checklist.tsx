import { CheckOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { StatusTag } from '@/shared/components/status-tag';
import { SettingRow, Section } from '@/shared/components/titled-page';
import { useSiteTraits } from '@/shared/site/traits';
import { trpc } from '../api/trpc';
import { useText } from './texts';

const STEPS = [
  { step: 'site', path: 'settings' },
  { step: 'mail', path: 'settings' },
  { step: 'legal', path: 'content?group=PAGE' },
  { step: 'asset', path: 'assets' },
  { step: 'vat', path: 'catalogue?view=settings' },
  { step: 'receiving', path: 'settings' },
  { step: 'market', path: 'markets' },
] as const;

/** It goes away when every step but the optional mail is done. */
export function Checklist(): ReactNode {
  const t = useText();
  const isDone = trpc.checklist.useQuery().data;
  const isInYuan = useSiteTraits(({ currency }) => currency === 'CNY');
  // The default VAT rate is China's.
  const steps = STEPS.filter(({ step }) => step !== 'vat' || !isInYuan);
  if (!isDone || steps.every(({ step }) => isDone[step] || step === 'mail')) return null;

  const done = steps.filter(({ step }) => isDone[step]).length;
  return (
    <Section
      flush
      title={t('checklist')}
      actions={<span className="muted">{t('progress', { done, total: steps.length })}</span>}
    >
      {steps.map(({ step, path }, index) => (
        <SettingRow
          key={step}
          icon={isDone[step] ? <CheckOutlined /> : index + 1}
          title={t(step)}
          status={isDone[step] && <StatusTag tone="good">{t('done')}</StatusTag>}
          actions={!isDone[step] && <Link to={`/operator/${path}`}>{t('go')}</Link>}
        >
          {t(`${step}Hint`)}
        </SettingRow>
      ))}
    </Section>
  );
}
