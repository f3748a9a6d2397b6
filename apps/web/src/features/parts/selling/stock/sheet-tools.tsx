import { UploadOutlined } from '@ant-design/icons';
import type { StockRow } from '@partbook/contracts';
import { Button, Select } from 'antd';
import { useMemo, type ReactNode } from 'react';
import { api } from '@/shared/api/client';
import { SearchBox } from '@/shared/components/search-box';
import { ExportButton } from '@/shared/filters/export-button';
import { useText } from '../texts';
import styles from './stock.module.css';
import { FILTERS, ORDERS, type View } from './views';

const FILTER_NAMES = Object.keys(FILTERS) as View['show'][];
const ORDER_NAMES = Object.keys(ORDERS) as View['order'][];

export function readView(params: URLSearchParams): View {
  return {
    q: params.get('q') ?? '',
    show: FILTER_NAMES.find((name) => name === params.get('show')) ?? 'allLots',
    order: ORDER_NAMES.find((name) => name === params.get('order')) ?? 'byMpn',
  };
}

interface SheetToolsProps {
  rows: StockRow[];
  view: View;
  onChange: (change: Partial<View>) => void;
  onUpload: () => void;
}

export function SheetTools({ rows, view, onChange, onUpload }: SheetToolsProps): ReactNode {
  const t = useText();
  const filters = useMemo(
    () => FILTER_NAMES.map((name) => ({ name, count: rows.filter(FILTERS[name]).length })),
    [rows],
  );
  return (
    <div className={styles.tools}>
      <SearchBox
        className={styles.search}
        label={t('search')}
        value={view.q}
        onChange={(q) => onChange({ q })}
      />
      <Select
        aria-label={t('show')}
        value={view.show}
        options={filters.map(({ name, count }) => ({
          value: name,
          label: `${t(name)} · ${count.toLocaleString('en')}`,
        }))}
        popupMatchSelectWidth={false}
        onChange={(show) => onChange({ show })}
      />
      <Select
        aria-label={t('order')}
        value={view.order}
        options={ORDER_NAMES.map((value) => ({ value, label: t(value) }))}
        popupMatchSelectWidth={false}
        onChange={(order) => onChange({ order })}
      />
      <span className={styles.files}>
        <ExportButton label={t('download')} fetchFile={() => api.exportStock()} />
        <Button icon={<UploadOutlined aria-hidden />} onClick={onUpload}>
          {t('upload')}
        </Button>
      </span>
    </div>
  );
}
