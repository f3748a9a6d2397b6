import type { ReactNode } from 'react';
import { StatusTag, type Tone } from '@/shared/components/status-tag';
import type { Outputs } from '../../api/trpc';
import { useText } from '../texts';

export type CatalogueImport = Outputs['catalogueImports']['one'];

const TONES: Record<CatalogueImport['status'], Tone> = {
  UPLOADING: 'waiting',
  CHECKING: 'waiting',
  CHECKED: 'waiting',
  IMPORTING: 'waiting',
  DONE: 'good',
  STOPPED: 'plain',
  FAILED: 'bad',
};

export function isWorking({ status }: Pick<CatalogueImport, 'status'>): boolean {
  return status === 'UPLOADING' || status === 'CHECKING' || status === 'IMPORTING';
}

export function ImportStatus({ status, percent }: Pick<CatalogueImport, 'status' | 'percent'>): ReactNode {
  const t = useText();
  return (
    <StatusTag tone={TONES[status]}>
      {t(status)}
      {isWorking({ status }) && ` ${percent}%`}
    </StatusTag>
  );
}
