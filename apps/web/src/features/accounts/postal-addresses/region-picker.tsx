import { useQuery } from '@tanstack/react-query';
import { Cascader } from 'antd';
import type { ReactNode } from 'react';
import styles from './address-form.module.css';
import { useText } from './texts';

interface Region {
  text: string;
  children?: Region[];
}

/** An address keeps names, which stay readable after a region's code is withdrawn. */
const BY_NAME = { label: 'text', value: 'text' } as const;

interface Regions {
  provinces: Region[];
  /** Whether each typed word is in one of the names: as characters, as pinyin or as its initials. */
  matches: (typed: string, path: Region[]) => boolean;
}

async function loadRegions(): Promise<Regions> {
  const [{ useCascaderAreaData: buildRegions }, { default: pinyin }] = await Promise.all([
    import('@vant/area-data'),
    import('pinyin-match'),
  ]);
  return {
    provinces: buildRegions(),
    matches(typed, path) {
      const names = path.map(({ text }) => text);
      const words = typed
        .replaceAll("'", '')
        .trim()
        .split(/[\s,，/]+/);
      return words.every((word) => names.some((name) => pinyin.match(name, word)));
    },
  };
}

interface RegionPickerProps {
  /** These come from the `Field` around it. The value is province, city and district. */
  id?: string;
  value?: string[];
  onChange?: (names: string[]) => void;
}

export function RegionPicker(field: RegionPickerProps): ReactNode {
  const t = useText();
  const regions = useQuery({ queryKey: ['regions'], queryFn: loadRegions, staleTime: Infinity });
  return (
    <Cascader
      {...field}
      options={regions.data?.provinces}
      loading={regions.isPending}
      fieldNames={BY_NAME}
      placeholder={t('regionPrompt')}
      classNames={{ popup: { root: styles.regions } }}
      allowClear={false}
      showSearch={{ filter: regions.data?.matches }}
    />
  );
}
