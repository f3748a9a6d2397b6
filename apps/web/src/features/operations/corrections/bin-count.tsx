import { lotNumber, readLotNumber } from '@partbook/contracts';
import { Button, Input } from 'antd';
import { useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Link, useNavigate } from 'react-router-dom';
import { useText as useLotText } from '@/features/parts/warehouse/texts';
import { DataTable, type Column } from '@/shared/components/data-table';
import { useLocalPage } from '@/shared/components/local-paging';
import { AssetName } from '@/shared/components/part-title';
import { StatusTag } from '@/shared/components/status-tag';
import { Section, TitledPage } from '@/shared/components/titled-page';
import { formatAmount, UNKNOWN } from '@/shared/format/number';
import { trpc, trpcClient } from '../api/trpc';
import { ConsoleQueryPanel } from '../components/console-query-panel';
import { openDialog } from '../components/dialog-host';
import { Note } from '../components/facts';
import { ScanPanel } from '../scanning/scan-panel';
import { useScanner, type ScanOutcome } from '../scanning/use-scanner';
import styles from './corrections.module.css';
import { MoveDialog } from './edit-dialogs';
import { StockTakeDialog } from './stock-take-dialog';
import { useText } from './texts';
import { useCounts, type Counts, type ShelvedLot } from './use-counts';

const LOTS_A_PAGE = 25;
const OVERVIEW_PATH = '/operator/stock-take';

const fieldId = (lotId: string): string => `count-${lotId}`;

export function BinCount({ bin }: { bin: string }): ReactNode {
  const t = useText();
  const query = trpc.corrections.stockTakes.bin.useQuery({ bin });
  return (
    <TitledPage
      title={t('stockTakeOf', { bin: bin || t('noBin') })}
      actions={<Link to={OVERVIEW_PATH}>{t('allBins')}</Link>}
    >
      <ConsoleQueryPanel query={query} empty={t('unknownBin', { bin })}>
        {(lots) => <CountSheet bin={bin} lots={lots} />}
      </ConsoleQueryPanel>
    </TitledPage>
  );
}

function CountSheet({ bin, lots }: { bin: string; lots: ShelvedLot[] }): ReactNode {
  const t = useText();
  const shared = useLotText();
  const navigate = useNavigate();
  const scanner = useScanner();
  const scanField = useRef<HTMLInputElement>(null);
  const counts = useCounts();
  const { shown, pager, showRow } = useLocalPage(lots, LOTS_A_PAGE);
  const untouched = lots.filter((lot) => counts.typedFor(lot) === '');
  const counted = lots.flatMap((lot) => {
    const pieces = counts.countOf(lot);
    return pieces === null ? [] : { lotId: lot.lotId, expected: lot.expected, counted: pieces };
  });

  async function find(text: string): Promise<ScanOutcome> {
    const lotId = readLotNumber(text)?.toString();
    if (!lotId) return { tone: 'bad', title: t('notALot') };
    const position = lots.findIndex((lot) => lot.lotId === lotId);
    if (position < 0) return offerMove(lotId);
    flushSync(() => showRow(position));
    document.getElementById(fieldId(lotId))?.focus();
    return { tone: 'good', title: t('countIt', { lot: lotNumber(lotId) }) };
  }

  async function offerMove(lotId: string): Promise<ScanOutcome> {
    const lot = await trpcClient.corrections.lot.query({ lotId });
    const number = lotNumber(lotId);
    if (lot.held === '0') return { tone: 'bad', title: t('emptyLot', { lot: number }) };
    function move(): void {
      openDialog((close) => (
        <MoveDialog
          lot={lot}
          to={bin}
          title={`${t('doMOVE')} · ${number}`}
          onClose={() => {
            close();
            scanner.enqueue(() => null);
          }}
        />
      ));
    }
    const details = <Button onClick={move}>{t('moveHere')}</Button>;
    return { tone: 'doubtful', title: t('inOtherBin', { lot: number, bin: lot.bin || t('noBin') }), details };
  }

  function outcomeOfCount(lot: ShelvedLot): ScanOutcome | null {
    if (counts.typedFor(lot) === '') return null;
    const pieces = counts.countOf(lot);
    const number = lotNumber(lot.lotId);
    if (pieces === null) return { tone: 'bad', title: `${number} · ${t('countAgain')}` };
    const figures = { counted: formatAmount(pieces), expected: formatAmount(lot.expected) };
    return {
      tone: BigInt(pieces) === BigInt(lot.expected) ? 'good' : 'doubtful',
      title: t('countTaken', { lot: number, ...figures }),
    };
  }

  function review(): void {
    function leave(): void {
      counts.finish();
      void navigate(OVERVIEW_PATH);
    }
    openDialog((close) => (
      <StockTakeDialog
        bin={bin}
        counted={counted}
        uncounted={lots.length - counted.length}
        onRecorded={leave}
        onClose={close}
      />
    ));
  }

  function countField(lot: ShelvedLot): ReactNode {
    const typed = counts.typedFor(lot);
    function finish(): void {
      scanField.current?.focus();
      if (readLotNumber(typed) === null) return scanner.enqueue(() => outcomeOfCount(lot));
      // The next label was scanned before this lot's count was typed.
      counts.set([[lot, '']]);
      scanner.enqueue(() => find(typed));
    }
    return (
      <Input
        id={fieldId(lot.lotId)}
        size="small"
        inputMode="numeric"
        autoComplete="off"
        className={styles.figure}
        aria-label={t('countOf', { lot: lotNumber(lot.lotId) })}
        value={typed}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => counts.set([[lot, target.value]])}
        onPressEnter={(event) => {
          event.preventDefault();
          finish();
        }}
      />
    );
  }

  const columns: Column<ShelvedLot>[] = [
    { title: shared('lot'), render: ({ lotId }) => lotNumber(lotId) },
    { title: shared('part'), render: ({ unit }) => <AssetName unit={unit} inline /> },
    { title: shared('dateCode'), render: ({ dateCode }) => dateCode },
    {
      title: t('expected'),
      align: 'right',
      render: ({ expected, beingPicked }) => (
        <>
          {formatAmount(expected)}
          {beingPicked !== '0' && <Note>{t('beingPicked', { pieces: formatAmount(beingPicked) })}</Note>}
        </>
      ),
    },
    { title: t('counted'), align: 'right', render: countField },
    { title: t('difference'), align: 'right', render: (lot) => <Difference lot={lot} counts={counts} /> },
  ];
  const actions = (
    <>
      <Button
        disabled={untouched.length === 0}
        onClick={() => counts.set(untouched.map((lot) => [lot, lot.expected]))}
      >
        {t('restAgree')}
      </Button>
      <Button type="primary" disabled={counted.length === 0} onClick={review}>
        {t('review')}
      </Button>
    </>
  );
  return (
    <>
      <ScanPanel scanner={scanner} hint={t('countHint')} onScan={find} fieldRef={scanField} />
      <Section title={t('progress', { counted: counted.length, total: lots.length })} actions={actions} flush>
        <DataTable label={t('counted')} columns={columns} rows={shown} rowKey={({ lotId }) => lotId} />
        {pager}
      </Section>
    </>
  );
}

function Difference({ lot, counts }: { lot: ShelvedLot; counts: Counts }): ReactNode {
  const t = useText();
  const counted = counts.countOf(lot);
  if (counted === null)
    return counts.typedFor(lot) === '' ? UNKNOWN : <StatusTag tone="bad">{t('countAgain')}</StatusTag>;
  const difference = BigInt(counted) - BigInt(lot.expected);
  if (difference === 0n) return <StatusTag tone="good">0</StatusTag>;
  const size = formatAmount(String(difference < 0n ? -difference : difference));
  return <StatusTag tone="waiting">{difference < 0n ? `−${size}` : `+${size}`}</StatusTag>;
}
