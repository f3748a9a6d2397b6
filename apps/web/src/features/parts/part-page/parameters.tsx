import { ExportOutlined } from '@ant-design/icons';
import { isUploadedPhoto, type Part, type PassiveParameters } from '@partbook/contracts';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { FIGURES, formatFigure, useParameterText } from '@/shared/i18n/parameter-words';
import { usePartWords } from '@/shared/i18n/part-words';
import { DatasheetLink, Facts } from '../catalogue/facts';
import { useText as useCatalogueText } from '../catalogue/texts';
import styles from './part-page.module.css';
import { useText } from './texts';

/** More would push the offers off the screen. */
const ATTRIBUTES_AT_FIRST = 3;

type Fact = [label: string, value: ReactNode];

export function Parameters({ part }: { part: Part }): ReactNode {
  const t = useText();
  const catalogue = useCatalogueText();
  const words = usePartWords();
  const [showsAll, setShowsAll] = useState(false);
  const attributes = showsAll ? part.attributes : part.attributes.slice(0, ATTRIBUTES_AT_FIRST);
  const filterLink = (name: 'brand' | 'genre' | 'package'): ReactNode =>
    part[name] && <Link to={`/parts?${name}=${encodeURIComponent(part[name])}`}>{part[name]}</Link>;
  const facts: Fact[] = [
    ...useFigures(part),
    [catalogue('manufacturer'), filterLink('brand')],
    [catalogue('genre'), filterLink('genre')],
    [catalogue('package'), filterLink('package')],
    [catalogue('packSize'), part.packSize && words.pieces(part.packSize)],
    [catalogue('distributorCodes'), part.distributorCodes.join(', ')],
    [catalogue('datasheet'), <DatasheetLink key="datasheet" address={part.datasheet} />],
    ...useKnownDetails(part),
    ...attributes.map(({ name, value }): Fact => [name, value]),
  ];
  return (
    <section aria-label={t('parameters')} className={styles.parameters}>
      <Facts facts={facts} />
      {part.attributes.length > ATTRIBUTES_AT_FIRST && (
        <button
          type="button"
          className={styles.link}
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        >
          {t(showsAll ? 'fewerAttributes' : 'allAttributes')}
        </button>
      )}
    </section>
  );
}

function useFigures({ parameters, package: packageName }: Part): Fact[] {
  const t = useParameterText();
  if (!parameters) return [];
  return FIGURES.flatMap((name): Fact[] => {
    const figure = formatFigure(parameters, name);
    if (figure === null || (name === 'size' && figure === packageName)) return [];
    if (name !== 'value') return [[t(name), figure]];
    const link = (
      <Link key={name} to={sameValuePath(parameters, figure)}>
        {figure}
      </Link>
    );
    return [[t(`valueOf${parameters.kind}`), link]];
  });
}

function sameValuePath({ kind, size }: PassiveParameters, value: string): string {
  return `/parts?${new URLSearchParams({ kind, value, ...(size && { size }) }).toString()}`;
}

function useKnownDetails({ rohs, msl, lifecycle, photo }: Part): Fact[] {
  const t = useText();
  const parameter = useParameterText();
  const details: Fact[] = [
    [parameter('rohs'), rohs !== null && parameter(rohs ? 'compliant' : 'notCompliant')],
    [parameter('msl'), msl && `MSL ${msl}`],
    [parameter('lifecycle'), lifecycle && parameter(lifecycle)],
    [t('photo'), photo && !isUploadedPhoto(photo) && <OutsidePhoto key="photo" address={photo} />],
  ];
  return details.filter(([, value]) => Boolean(value));
}

/** The site loads nothing from other hosts, so that they learn nothing of its visitors. */
function OutsidePhoto({ address }: { address: string }): ReactNode {
  return (
    <a href={address} target="_blank" rel="noreferrer">
      {new URL(address).hostname} <ExportOutlined aria-hidden />
    </a>
  );
}
