import { readLotNumber } from '@partbook/contracts';
import { Button, Modal } from 'antd';
import type { ReactNode } from 'react';
import { Link, Route, Routes, useNavigate, useSearchParams } from 'react-router-dom';
import type { Column } from '@/shared/components/data-table';
import { Section, TitledPage } from '@/shared/components/titled-page';
import { formatDateTime } from '@/shared/format/time';
import { normaliseText } from '@/shared/forms/normalise';
import { trpc, trpcClient, type Outputs } from '../api/trpc';
import { ConsoleQueryPanel } from '../components/console-query-panel';
import { openDialog } from '../components/dialog-host';
import { WrappedText } from '../components/facts';
import { KEEP_PREVIOUS_PAGE, PagedTable, SearchBox, useList } from '../components/list';
import { useMenuText } from '../locales/menu';
import { ScanPanel } from '../scanning/scan-panel';
import { useScanner, type ScanOutcome } from '../scanning/use-scanner';
import { useConsoleText } from '../texts';
import { BinCount } from './bin-count';
import { CorrectionsTable } from './corrections-table';
import styles from './corrections.module.css';
import { useText } from './texts';

type StockTake = Outputs['corrections']['stockTakes']['list']['content'][number];

const binPath = (bin: string): string => `/operator/stock-take/bin?${new URLSearchParams({ name: bin })}`;

export function StockTakePage(): ReactNode {
  const [parameters] = useSearchParams();
  const bin = parameters.get('name') ?? '';
  return (
    <Routes>
      <Route index element={<Overview />} />
      <Route path="bin" element={<BinCount key={bin} bin={bin} />} />
    </Routes>
  );
}

/** The bin of a lot's label, or the bin of this name in either letter case. */
async function findBin(text: string): Promise<string | undefined> {
  const lotId = readLotNumber(text);
  if (lotId !== null) return (await trpcClient.corrections.lot.query({ lotId: String(lotId) })).bin;
  const names = (await trpcClient.corrections.stockTakes.bins.query({ search: text })).bins.map(
    ({ bin }) => bin,
  );
  return names.includes(text) ? text : names.find((name) => name.toUpperCase() === text.toUpperCase());
}

function Overview(): ReactNode {
  const t = useText();
  const title = useMenuText()('stockTake');
  const navigate = useNavigate();
  const scanner = useScanner();

  async function open(text: string): Promise<ScanOutcome | null> {
    const bin = await findBin(normaliseText(text));
    if (bin === undefined) return { tone: 'bad', title: t('unknownBin', { bin: text }) };
    await navigate(binPath(bin));
    return null;
  }

  return (
    <TitledPage title={title} description={t('stockTakeIntro')}>
      <ScanPanel scanner={scanner} hint={t('binHint')} onScan={open} />
      <Bins />
      <PastStockTakes />
    </TitledPage>
  );
}

function Bins(): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const list = useList();
  const { search } = list.input;
  const query = trpc.corrections.stockTakes.bins.useQuery({ search }, KEEP_PREVIOUS_PAGE);
  return (
    <Section title={t('bins')} actions={<SearchBox list={list} hint={t('binSearch')} />}>
      <ConsoleQueryPanel
        query={query}
        isEmpty={({ bins }) => bins.length === 0}
        empty={search ? words('noMatches') : t('noBins')}
      >
        {({ bins, hasMore }) => (
          <div className={styles.bins}>
            {bins.map(({ bin, lots }) => (
              <Link key={bin} to={binPath(bin)}>
                <strong>{bin || t('noBin')}</strong>{' '}
                <span className="muted">{t('lots', { count: lots })}</span>
              </Link>
            ))}
            {hasMore && <span className="muted">{t('moreBins')}</span>}
          </div>
        )}
      </ConsoleQueryPanel>
    </Section>
  );
}

function PastStockTakes(): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const list = useList();
  const query = trpc.corrections.stockTakes.list.useQuery({ pageNo: list.input.pageNo }, KEEP_PREVIOUS_PAGE);
  const columns: Column<StockTake>[] = [
    { title: t('bin'), render: ({ bin }) => <strong>{bin || t('noBin')}</strong> },
    { title: words('time'), render: ({ time }) => formatDateTime(time) },
    { title: t('operator'), render: ({ operator }) => operator },
    { title: words('reason'), render: ({ reason }) => <WrappedText>{reason}</WrappedText> },
    { title: t('lotsCounted'), align: 'right', render: ({ lotsCounted }) => lotsCounted },
    {
      title: t('differences'),
      align: 'right',
      render: (stockTake) =>
        stockTake.differences === 0 ? (
          0
        ) : (
          <Button
            size="small"
            onClick={() => openDialog((close) => <Differences stockTake={stockTake} onClose={close} />)}
          >
            {t('lots', { count: stockTake.differences })}
          </Button>
        ),
    },
  ];
  return (
    <Section title={t('pastStockTakes')} flush>
      <PagedTable
        list={list}
        query={query}
        empty={t('noStockTakes')}
        label={t('pastStockTakes')}
        columns={columns}
        rowKey={({ id }) => String(id)}
      />
    </Section>
  );
}

function Differences({
  stockTake: { id, bin },
  onClose,
}: {
  stockTake: StockTake;
  onClose: () => void;
}): ReactNode {
  const t = useText();
  const list = useList();
  return (
    <Modal
      open
      centered
      width={900}
      title={t('stockTakeOf', { bin: bin || t('noBin') })}
      footer={null}
      onCancel={onClose}
    >
      <CorrectionsTable list={list} of={{ stockTakeId: String(id) }} />
    </Modal>
  );
}
