import { describeParameters } from '@partbook/contracts';
import type { ReactNode } from 'react';
import { designatorsOf, joinFacts, titleOf } from '../quote-words';
import { useText } from '../texts';
import type { Row } from '../use-quote';
import styles from './suggestions.module.css';

/** What a row's lines ask for, in the BOM's own words. */
export function AskedLine({ row }: { row: Row }): ReactNode {
  const t = useText();
  const { asked, lines } = row;
  const [first] = lines;
  if (!first) return null;
  const title = titleOf(first, asked) ?? t('unnamed');
  // KiCad puts a library's name before a colon. A size that was read needs no footprint beside it.
  const footprint = !asked && first.package?.replace(/^\w+:/, '');
  const description = first.description ?? first.note;
  const details = first.mpn
    ? [first.manufacturer, asked ? describeParameters(asked) : (first.value ?? description), footprint]
    : [first.manufacturer, first.symbolName, first.distributorCode, footprint, description];
  const facts = joinFacts([...new Set(details)].filter((detail) => detail !== title && detail !== first.mpn));
  const designators = designatorsOf(lines);
  const places = joinFacts([
    lines.length > 1 && t('merged', { count: lines.length }),
    designators !== title && designators,
  ]);

  return (
    <div className={styles.asked}>
      <b>{title}</b>
      {facts && <small title={facts}>{facts}</small>}
      {places && <small title={places}>{places}</small>}
    </div>
  );
}
