import { CATALOGUE_FIELDS, type CatalogueField } from '@partbook/contracts';
import { Checkbox } from 'antd';
import { useState, type ReactNode } from 'react';
import { TableMapping, type TableChoices } from '@/features/parts/table-file/table-mapping';
import { Section } from '@/shared/components/titled-page';
import { useParameterText } from '@/shared/i18n/parameter-words';
import { useText } from '../texts';
import type { CatalogueImport } from './import-status';

const ALWAYS_SHOWN: CatalogueField[] = ['mpn', 'manufacturer', 'genre', 'package', 'description'];
const VALUE_KINDS = { resistance: 'RESISTOR', capacitance: 'CAPACITOR', inductance: 'INDUCTOR' } as const;

interface ImportColumnsProps {
  layout: NonNullable<CatalogueImport['layout']>;
  options: TableChoices<CatalogueField>;
  onChange: (options: TableChoices<CatalogueField>) => void;
}

export function ImportColumns({ layout, options, onChange }: ImportColumnsProps): ReactNode {
  const t = useText();
  const labelOf = useFieldLabel();
  const [showsAll, setShowsAll] = useState(false);
  // A choice shows at once, although the server takes a moment to read the file with it.
  const mapping = { ...layout.mapping, ...options.mapping };
  const isShown = (name: CatalogueField): boolean =>
    showsAll || ALWAYS_SHOWN.includes(name) || mapping[name] !== null || options.mapping?.[name] === null;
  return (
    <Section
      title={t('columns')}
      actions={
        <Checkbox checked={showsAll} onChange={({ target }) => setShowsAll(target.checked)}>
          {t('allFields')}
        </Checkbox>
      }
    >
      <TableMapping
        table={{ ...layout, mapping }}
        fields={CATALOGUE_FIELDS.filter(isShown).map((name) => ({ name, label: labelOf(name) }))}
        options={options}
        onChange={onChange}
      />
    </Section>
  );
}

function useFieldLabel(): (name: CatalogueField) => string {
  const t = useText();
  const parameter = useParameterText();
  return (name) => {
    switch (name) {
      case 'resistance':
      case 'capacitance':
      case 'inductance':
        return parameter(`valueOf${VALUE_KINDS[name]}`);
      case 'kind':
      case 'value':
      case 'size':
      case 'tolerance':
      case 'voltage':
      case 'power':
      case 'current':
      case 'dielectric':
      case 'rohs':
      case 'msl':
      case 'lifecycle':
        return parameter(name);
      default:
        return t(name);
    }
  };
}
