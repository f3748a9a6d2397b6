import { CURRENCY_DECIMALS, LIMITS, SIMULATED_NETWORK, type FundableAsset } from '@partbook/contracts';
import { Alert, QRCode } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useSite } from '@/shared/api/hooks';
import { CopyButton } from '@/shared/components/copy-button';
import { formatAmount, formatFixed, UNKNOWN, type Figure } from '@/shared/format/number';
import { Section } from '../user-centre/centre-page';
import styles from './funding.module.css';
import { useText } from './texts';

export function useIsSandbox(): boolean {
  return useSite()?.mode === 'sandbox';
}

/** Every decimal of a coin, since a payment must match exactly; a currency as it is written on a statement. */
export function formatPayment(figure: Figure, isCurrency: boolean): string {
  return isCurrency ? formatFixed(figure, CURRENCY_DECIMALS) : formatAmount(figure, LIMITS.assetScale);
}

export function withUnit(figure: Figure, { unit, kind }: FundableAsset): string {
  return `${formatPayment(figure, kind === 'CURRENCY')} ${unit}`;
}

/** A label and its value. One that is false is left out. */
export type Fact = [label: string, value: ReactNode] | false;

export function Facts({ facts }: { facts: Fact[] }): ReactNode {
  return (
    <dl className={styles.facts}>
      {facts
        .filter((fact) => fact !== false)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export function useNetworkFacts({ network, contract }: FundableAsset): Fact[] {
  const t = useText();
  return [
    network !== null && [t('network'), network === SIMULATED_NETWORK ? t('simulatedNetwork') : network],
    contract !== null && [t('contract'), <LongCode key="contract" text={contract} />],
  ];
}

interface TaskProps {
  facts: Fact[];
  notes: (string | false)[];
  children: ReactNode;
}

/** What the member came to do, with its figures and rules beside it. */
export function Task({ facts, notes, children }: TaskProps): ReactNode {
  const t = useText();
  return (
    <Section>
      <div className={styles.split}>
        <div className={styles.stack}>{children}</div>
        <div className={styles.aside}>
          <Facts facts={facts} />
          <div className={styles.notes}>
            <h3>{t('notes')}</h3>
            <ul>{notes.map((note) => note && <li key={note}>{note}</li>)}</ul>
          </div>
        </div>
      </div>
    </Section>
  );
}

/** Something that must be done elsewhere first. */
export function Prerequisite({ text, to, action }: { text: string; to: string; action: string }): ReactNode {
  return <Alert type="warning" showIcon title={text} action={<Link to={to}>{action}</Link>} />;
}

/** Dark on white in both skins, which is what scanners expect. */
export function Qr({ value, label }: { value: string; label: string }): ReactNode {
  return (
    <QRCode type="svg" value={value} size={148} color="#000" bgColor="#fff" role="img" aria-label={label} />
  );
}

const WHOLE_UP_TO = 16;

/** An address or a txid, shortened in the middle. */
export function LongCode({ text }: { text: string | null }): ReactNode {
  if (text === null) return UNKNOWN;
  return (
    <span title={text}>
      <span className={styles.code}>
        {text.length > WHOLE_UP_TO ? `${text.slice(0, 6)}…${text.slice(-4)}` : text}
      </span>
      <CopyButton text={text} type="text" size="small">
        {null}
      </CopyButton>
    </span>
  );
}

/** A line under a record: what it means, and what can be done about it. */
export function RecordDetail({ text, children }: { text: string; children?: ReactNode }): ReactNode {
  return (
    <div className={styles.detail}>
      <span>{text}</span>
      <span className={styles.buttons}>{children}</span>
    </div>
  );
}
