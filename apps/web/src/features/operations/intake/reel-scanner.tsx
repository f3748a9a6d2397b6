import type { Finding } from '@partbook/contracts';
import { Button } from 'antd';
import { useRef, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useText as useLotText } from '@/features/parts/warehouse/texts';
import { formatAmount } from '@/shared/format/number';
import { trpc, trpcClient, type Outputs } from '../api/trpc';
import { Buttons } from '../components/action-button';
import { consignmentPath } from '../scanning/code-finder';
import { usePageKeys } from '../scanning/keys';
import { ScanPanel } from '../scanning/scan-panel';
import { useScanner, type ScanOutcome } from '../scanning/use-scanner';
import { openFinding } from './finding-dialog';
import { piecesFound, type FoundLine } from './found-line';
import styles from './intake.module.css';
import { useText } from './texts';

type LineScan = Extract<Outputs['warehouse']['consignments']['scan'], { kind: 'LINE' }>;
type Warning = LineScan['warnings'][number] | 'SAME_LABEL';

/** A linear barcode of a quantity is the same on every full reel. */
const BARE_QUANTITY = /^Q\d+$/i;

interface LineInHand {
  line: FoundLine;
  /** What undoing the scan puts back. */
  before: Finding | null;
  /** The label, if it was counted and had not been before. */
  newLabel?: string;
}

/** Each reel's label finds its line, and adds its pieces, date code and lot code. */
export function ReelScanner({ id }: { id: string }): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const scanner = useScanner();
  const scan = trpc.warehouse.consignments.scan.useMutation();
  const note = trpc.warehouse.consignments.note.useMutation();
  // A queued scan must see the line of the scan before it, which no render has yet.
  const inHand = useRef<LineInHand | null>(null);
  const countedLabels = useRef(new Set<string>());

  function hold(held: LineInHand, warnings: Warning[] = []): ScanOutcome {
    inHand.current = held;
    const { line } = held;
    const pieces = { counted: formatAmount(piecesFound(line)), announced: formatAmount(line.announced) };
    return {
      tone: warnings.length > 0 ? 'doubtful' : 'good',
      title: `${line.mpn} · ${t('scannedPieces', pieces)}`,
      details: <ScanDetails line={line} warnings={warnings} />,
    };
  }

  /** Two reels can have the same label, so a repeat still counts. */
  function holdScanned(text: string, { line, before, warnings }: LineScan): ScanOutcome {
    const isReel = line.finding.labels > (before?.labels ?? 0) && !BARE_QUANTITY.test(text);
    if (!isReel) return hold({ line, before }, warnings);
    if (countedLabels.current.has(text)) return hold({ line, before }, ['SAME_LABEL', ...warnings]);
    countedLabels.current.add(text);
    return hold({ line, before, newLabel: text }, warnings);
  }

  async function read(text: string): Promise<ScanOutcome | null> {
    const lineId = inHand.current?.line.id;
    // After a refusal, a linear barcode would be of the refused reel.
    inHand.current = null;
    const result = await scan.mutateAsync({ id, text, lineId });
    if (result.kind === 'LINE') return holdScanned(text, result);
    await navigate(consignmentPath(result.id));
    return null;
  }

  function undo(): void {
    if (!inHand.current) return;
    scanner.enqueue(async () => {
      if (!inHand.current) return null;
      const { line, before, newLabel } = inHand.current;
      inHand.current = null;
      await note.mutateAsync({ lineId: line.id, revision: line.revision, finding: before });
      if (newLabel) countedLabels.current.delete(newLabel);
      return { tone: 'doubtful', title: t('undone', line) };
    });
  }

  function change(): void {
    const held = inHand.current;
    if (!held) return;
    openFinding(held.line, () =>
      scanner.enqueue(async () => {
        const line = await trpcClient.warehouse.consignments.line.query({ lineId: held.line.id });
        return hold({ ...held, line });
      }),
    );
  }

  usePageKeys((event) => {
    const act = { F2: change, F4: undo }[event.key];
    if (!act) return;
    event.preventDefault();
    act();
  });

  const actions = scanner.outcome?.details && (
    <Buttons>
      <Button onClick={change}>{t('changeKey')}</Button>
      <Button onClick={undo}>{t('undoKey')}</Button>
    </Buttons>
  );
  return <ScanPanel scanner={scanner} hint={t('reelHint')} onScan={read} actions={actions} />;
}

function ScanDetails({ line, warnings }: { line: FoundLine; warnings: Warning[] }): ReactNode {
  const t = useText();
  const lot = useLotText();
  const { labels, makerLotCode } = line.finding;
  const dateCode = line.finding.dateCode ?? line.dateCode;
  const facts = [
    line.manufacturer,
    dateCode && `${lot('dateCode')} ${dateCode}`,
    makerLotCode && `${lot('makerLotCode')} ${makerLotCode}`,
    labels > 0 ? t('reels', { count: labels }) : t('asAnnounced'),
  ];
  return (
    <>
      {facts.filter(Boolean).join(' · ')}
      {warnings.map((warning) => (
        <div key={warning} className={styles.warning}>
          {t(`warn${warning}`)}
        </div>
      ))}
    </>
  );
}
