import { SearchOutlined } from '@ant-design/icons';
import type { Page } from '@partbook/contracts';
import { keepPreviousData } from '@tanstack/react-query';
import { Input } from 'antd';
import { useEffect, useState, type ComponentProps, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useDebounced } from '@/shared/browser/use-debounced';
import { DataTable } from '@/shared/components/data-table';
import { Pager } from '@/shared/components/pager';
import { useConsoleText } from '../texts';
import styles from './components.module.css';
import { ConsoleQueryPanel } from './console-query-panel';

/** Query options that keep a page on screen while the next one loads. */
export const KEEP_PREVIOUS_PAGE = { placeholderData: keepPreviousData };

export interface ListState {
  /** For the list's query. */
  input: { pageNo: number; search: string };
  typed: string;
  setTyped: (typed: string) => void;
  setPageNo: (pageNo: number) => void;
}

/** The page and search of a list that the server pages. A new search starts at the first page. */
export function useList(firstSearch: string = ''): ListState {
  const [typed, setTyped] = useState(firstSearch);
  const search = useDebounced(typed.trim());
  const [chosen, setChosen] = useState({ search, pageNo: 1 });
  const pageNo = chosen.search === search ? chosen.pageNo : 1;
  return {
    input: { pageNo, search },
    typed,
    setTyped,
    setPageNo: (next) => setChosen({ search, pageNo: next }),
  };
}

function useLinkedSearch(): string {
  return useSearchParams()[0].get('search') ?? '';
}

/** A list that a link can open on one item, with `?search=`. */
export function useLinkedList(): ListState {
  return useList(useLinkedSearch());
}

/** The queue that a page shows. A linked item may have left its queue, so a link opens the history. */
export function useLinkedQueue<Queue extends string>(
  usual: Queue,
): [Queue | 'ALL', (queue: Queue | 'ALL') => void] {
  return useState<Queue | 'ALL'>(useLinkedSearch() === '' ? usual : 'ALL');
}

export function SearchBox({ list, hint }: { list: ListState; hint: string }): ReactNode {
  const t = useConsoleText();
  return (
    <Input
      className={styles.search}
      type="search"
      aria-label={t('search')}
      placeholder={hint}
      prefix={<SearchOutlined aria-hidden className="muted" />}
      value={list.typed}
      onChange={({ target }) => list.setTyped(target.value)}
    />
  );
}

interface PagedProps<Row> {
  list: ListState;
  query: { data: Page<Row> | undefined; error: unknown; refetch: () => unknown };
  empty?: ReactNode;
}

export function Paged<Row>({
  list,
  query,
  empty,
  children,
}: PagedProps<Row> & { children: (rows: Row[]) => ReactNode }): ReactNode {
  const t = useConsoleText();
  const { input, setPageNo } = list;
  // Deciding the last item of a queue's last page leaves that page empty.
  const isPastTheEnd = input.pageNo > 1 && query.data?.pageNo === input.pageNo && !query.data.content.length;
  useEffect(() => {
    if (isPastTheEnd) setPageNo(input.pageNo - 1);
  });
  return (
    <ConsoleQueryPanel query={query} empty={input.search === '' ? empty : t('noMatches')}>
      {(page) => (
        <>
          {children(page.content)}
          <Pager page={page} onChange={setPageNo} />
        </>
      )}
    </ConsoleQueryPanel>
  );
}

export function PagedTable<Row>({
  list,
  query,
  empty,
  ...table
}: PagedProps<Row> & Omit<ComponentProps<typeof DataTable<Row>>, 'rows'>): ReactNode {
  return (
    <Paged list={list} query={query} empty={empty}>
      {(rows) => <DataTable {...table} rows={rows} />}
    </Paged>
  );
}
