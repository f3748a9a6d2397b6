import type { ReactNode } from 'react';
import type { Outputs } from '../api/trpc';
import { Facts, type Fact } from '../components/facts';
import { Photo } from '../components/images';
import { useText as useListingText } from '../listings/texts';
import styles from './approvals.module.css';
import { en } from './locales/en';
import { useText } from './texts';

type Request = Outputs['approvals']['list']['content'][number];
type Term = Request['terms'][number];

/** Their values are ours to translate. Any other is somebody's own text. */
const CHOICES = ['enabled', 'waitsForFinalized', 'method', 'payer'];

const ASSET_FIELDS = [
  'unit',
  'name',
  'kind',
  'scale',
  'minDeposit',
  'minWithdraw',
  'minFee',
  'maxFee',
  'autoWithdrawBelow',
  'network',
  'contract',
  'depositAddress',
  'confirmations',
  'finalConfirmations',
  'waitsForFinalized',
] as const;

function hasLabel(key: string): key is Exclude<keyof typeof en, 'inUnit' | 'approvedWithLink'> {
  return Object.hasOwn(en, key);
}

/** What a request would set, beside what it replaces. */
export function Terms({ terms, items }: Pick<Request, 'terms' | 'items'>): ReactNode {
  const t = useText();
  const listing = useListingText();

  function labelOf(field: string): string {
    const [name = '', unit] = field.split(':');
    if (hasLabel(name)) return unit ? t('inUnit', { kind: t(name), unit }) : t(name);
    const assetField = ASSET_FIELDS.find((known) => known === name);
    return assetField ? listing(assetField) : name;
  }

  function textOf(field: string, value: string): string {
    if (value === '') return t('nothing');
    return CHOICES.includes(field) && hasLabel(value) ? t(value) : value;
  }

  function valueOf({ field, before, value }: Term): ReactNode {
    if (field === 'qrImage' && value !== '') return <Photo id={value} alt={t('qrImage')} />;
    if (before === null || field === 'qrImage') return textOf(field, value);
    return (
      <>
        <span className={`muted ${styles.before}`}>{textOf(field, before)}</span> →{' '}
        <strong className={styles.after}>{textOf(field, value)}</strong>
      </>
    );
  }

  const facts = [
    ...terms.map((term): Fact => [labelOf(term.field), valueOf(term)]),
    ...items.map(({ name, value }): Fact => [name, value]),
  ];
  return facts.length > 0 && <Facts facts={facts} />;
}
