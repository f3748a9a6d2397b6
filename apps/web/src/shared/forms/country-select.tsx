import { Select, type SelectProps } from 'antd';
import type { ReactNode } from 'react';
import { useApiQuery } from '../api/hooks';
import { useLanguage } from '../i18n/language';

/** Its value is a two-letter code. A country is found by its name in either language. */
export function CountrySelect(field: SelectProps<string>): ReactNode {
  const language = useLanguage();
  const countries = useApiQuery('countries', {}, { staleTime: Infinity });
  const options = countries.data?.map((country) => ({
    value: country.code,
    label: country[`${language}Name`],
    searchText: `${country.zhName} ${country.enName}`,
  }));
  return (
    <Select
      {...field}
      options={options}
      loading={countries.isPending}
      showSearch={{ optionFilterProp: 'searchText' }}
    />
  );
}
