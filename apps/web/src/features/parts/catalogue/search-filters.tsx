import { CHIP_SIZES, formatPower, PASSIVE_KINDS, type PartFilters } from '@partbook/contracts';
import { Button, Checkbox, Input, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { useApiQuery } from '@/shared/api/hooks';
import { ignoreEnterWhileComposing } from '@/shared/forms/ime';
import { useParameterText } from '@/shared/i18n/parameter-words';
import styles from './parts.module.css';
import { useText } from './texts';
import { PARAMETER_FILTERS, type Filter, type Search } from './use-search';

const LABELS = { genre: 'genre', brand: 'manufacturer', package: 'package' } as const;

const RATINGS = {
  tolerance: { steps: [0.1, 0.5, 1, 2, 5, 10, 20], label: (percent: number) => `≤ ±${percent}%` },
  voltage: {
    steps: [6.3, 10, 16, 25, 35, 50, 100, 250, 500, 1000],
    label: (volts: number) => `≥ ${volts} V`,
  },
  power: {
    steps: [0.05, 0.0625, 0.1, 0.125, 0.25, 0.5, 1, 2],
    label: (watts: number) => `≥ ${formatPower(watts)}`,
  },
  current: { steps: [0.1, 0.2, 0.5, 1, 2, 5], label: (amperes: number) => `≥ ${amperes} A` },
};

/** No other kind of part has these. */
const KINDS_WITH: Partial<Record<Filter, string[]>> = {
  voltage: ['RESISTOR', 'CAPACITOR'],
  power: ['RESISTOR'],
  current: ['INDUCTOR'],
  dielectric: ['CAPACITOR'],
};

interface FilterProps {
  search: Search;
  name: Filter;
  label: string;
}

/** Its children end the first row. */
export function SearchFilters({ search, children }: { search: Search; children: ReactNode }): ReactNode {
  const t = useText();
  const choices = useApiQuery('partFilters', {}, { staleTime: 60_000 }).data;
  const [isOpen, setIsOpen] = useState(false);
  const hasParameters = PARAMETER_FILTERS.some((name) => search.filters[name]);
  const hasPassives = choices !== undefined && choices.kind.length > 0;
  return (
    <>
      <div className={styles.filters}>
        {(['genre', 'brand', 'package'] as const).map((name) => (
          <Choice
            key={name}
            search={search}
            name={name}
            label={t(LABELS[name])}
            options={named(choices?.[name])}
          />
        ))}
        <Checkbox
          checked={search.inStock}
          onChange={({ target }) => search.change({ inStock: target.checked ? '1' : '' })}
        >
          {t('inStockOnly')}
        </Checkbox>
        {hasPassives && !hasParameters && (
          <Button
            type="link"
            size="small"
            className={styles.unfold}
            aria-expanded={isOpen}
            onClick={() => setIsOpen(!isOpen)}
          >
            {t('parameterFilters')}
          </Button>
        )}
        {Object.values(search.filters).some(Boolean) && (
          <Button type="link" size="small" onClick={search.clearFilters}>
            {t('clearFilters')}
          </Button>
        )}
        {children}
      </div>
      {(hasPassives || hasParameters) && (
        <div
          role="group"
          aria-label={t('parameterFilters')}
          className={styles.parameterFilters}
          data-folded={!isOpen && !hasParameters}
        >
          <ParameterFilters search={search} choices={choices} />
        </div>
      )}
    </>
  );
}

function named(choices: PartFilters['brand'] = []): { value: string }[] {
  return choices.map(({ name }) => ({ value: name }));
}

function ParameterFilters({
  search,
  choices,
}: {
  search: Search;
  choices: PartFilters | undefined;
}): ReactNode {
  const t = useParameterText();
  const { filters } = search;
  function optionsOf(name: Exclude<(typeof PARAMETER_FILTERS)[number], 'value'>): Option[] {
    if (name === 'kind') return PASSIVE_KINDS.map((value) => ({ value, label: t(value) }));
    if (name === 'dielectric') return named(choices?.dielectric);
    if (name === 'size') {
      return CHIP_SIZES.filter((size) => choices?.size.some((choice) => choice.name === size)).map(
        (value) => ({ value }),
      );
    }
    const { steps, label } = RATINGS[name];
    return steps.map((step) => ({ value: String(step), label: label(step) }));
  }
  // One that is set stays, or nothing would show why no part is found.
  const isOffered = (name: Filter): boolean =>
    !filters.kind || filters[name] !== undefined || (KINDS_WITH[name]?.includes(filters.kind) ?? true);

  return PARAMETER_FILTERS.filter(isOffered).map((name) =>
    name === 'value' ? (
      <ValueFilter key={`value ${filters.value}`} search={search} name={name} label={t(name)} />
    ) : (
      <Choice key={name} search={search} name={name} label={t(name)} options={optionsOf(name)} />
    ),
  );
}

interface Option {
  value: string;
  label?: string;
}

function Choice({ search, name, label, options }: FilterProps & { options: Option[] }): ReactNode {
  return (
    <Select
      allowClear
      showSearch={{ optionFilterProp: ['value', 'label'] }}
      aria-label={label}
      placeholder={label}
      popupMatchSelectWidth={name in LABELS ? 260 : 170}
      value={search.filters[name]}
      options={options}
      onChange={(value) => search.change({ [name]: value })}
    />
  );
}

function ValueFilter({ search, label }: FilterProps): ReactNode {
  const t = useText();
  const { value = '' } = search.filters;
  const [typed, setTyped] = useState(value);
  function apply(): void {
    if (typed.trim() !== value) search.change({ value: typed.trim() });
  }
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        apply();
      }}
    >
      <Input
        maxLength={30}
        aria-label={label}
        placeholder={t('valueHint')}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={apply}
        onKeyDown={ignoreEnterWhileComposing}
      />
    </form>
  );
}
