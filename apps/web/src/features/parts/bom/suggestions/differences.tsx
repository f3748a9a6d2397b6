import { CheckCircleOutlined, InfoCircleOutlined, WarningOutlined } from '@ant-design/icons';
import { isDoubt, type Difference, type PassiveParameters } from '@partbook/contracts';
import type { ReactNode } from 'react';
import { useLanguage } from '@/shared/i18n/language';
import { formatFigure } from '@/shared/i18n/parameter-words';
import styles from './suggestions.module.css';
import { useText } from './texts';

type Parameter = Difference['parameter'];

const ICONS = { doubt: WarningOutlined, assumption: InfoCircleOutlined, better: CheckCircleOutlined };

interface DifferencesProps {
  asked: PassiveParameters | null;
  offered: PassiveParameters | null;
  differences: Difference[];
}

/** How a part differs from what a line asked for, and what was assumed. The doubts come first. */
export function Differences({ asked, offered, differences }: DifferencesProps): ReactNode {
  const t = useText();
  const language = useLanguage();
  if (!asked) return null;
  if (!offered) return <Mark tone="assumption" text={t('unchecked')} />;

  const having = (verdict: Difference['verdict']): Parameter[] =>
    differences.filter((each) => each.verdict === verdict).map(({ parameter }) => parameter);
  const figures = (of: PassiveParameters, parameters: Parameter[]): string =>
    parameters
      .map((parameter) => (parameter === 'kind' ? t(of.kind) : formatFigure(of, parameter)))
      .join(' ');
  const sides = (parameters: Parameter[]): { asked: string; offered: string } => ({
    asked: figures(asked, parameters),
    offered: figures(offered, parameters),
  });
  const names = (parameters: Parameter[]): string =>
    new Intl.ListFormat(language, { type: 'disjunction' }).format(parameters.map((name) => t(name)));

  const [better, assumed] = [having('BETTER'), having('ASSUMED')];
  const known = assumed.filter((parameter) => offered[parameter] !== null);
  const unknown = assumed.filter((parameter) => offered[parameter] === null);
  return (
    <>
      {differences.filter(isDoubt).map(({ parameter, verdict }) => (
        <Mark
          key={parameter}
          tone="doubt"
          text={t(verdict === 'UNKNOWN' ? 'unknown' : 'differs', {
            ...sides([parameter]),
            name: t(parameter),
          })}
        />
      ))}
      {better.length > 0 && <Mark tone="better" text={t('differs', sides(better))} />}
      {known.length > 0 && (
        <Mark tone="assumption" text={t('assumed', { ...sides(known), names: names(known) })} />
      )}
      {unknown.length > 0 && <Mark tone="assumption" text={t('assumedUnknown', { names: names(unknown) })} />}
    </>
  );
}

function Mark({ tone, text }: { tone: keyof typeof ICONS; text: string }): ReactNode {
  const Icon = ICONS[tone];
  return (
    <span className={styles.mark} data-tone={tone}>
      <Icon aria-hidden />
      {text}
    </span>
  );
}
