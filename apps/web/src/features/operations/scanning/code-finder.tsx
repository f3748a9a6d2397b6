import { lotNumber, readLotNumber } from '@partbook/contracts';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { normaliseText } from '@/shared/forms/normalise';
import { ScanPanel } from './scan-panel';
import { useText } from './texts';
import { useScanner, type ScanOutcome } from './use-scanner';

export const consignmentPath = (id: string): string => `/operator/consignments/${id}`;
export const pickingPath = (id: string): string => `/operator/shipments/${id}`;

/** The page of the consignment, delivery or lot that one of our labels names. */
export function pathOfCode(text: string): string | null {
  const lotId = readLotNumber(text);
  if (lotId !== null) return `/operator/lots?search=${lotNumber(lotId)}`;
  const [, letter, digits] = /^([CS])(\d{6,15})$/.exec(normaliseText(text).toUpperCase()) ?? [];
  if (!digits) return null;
  const id = String(Number(digits));
  return letter === 'C' ? consignmentPath(id) : pickingPath(id);
}

/** Opens whatever a scanned label of ours names. */
export function CodeFinder({ hint }: { hint: string }): ReactNode {
  const t = useText();
  const scanner = useScanner();
  const navigate = useNavigate();

  async function open(text: string): Promise<ScanOutcome | null> {
    const path = pathOfCode(text);
    if (!path) return { tone: 'bad', title: t('notOurCode') };
    await navigate(path);
    return null;
  }

  return <ScanPanel scanner={scanner} hint={hint} onScan={open} />;
}
