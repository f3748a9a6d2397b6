import type { ReactNode } from 'react';
import { StatusTag } from '@/features/user-centre/centre-page';
import { useText } from './texts';

export function Standing({ verified, suspended }: { verified: boolean; suspended: boolean }): ReactNode {
  const t = useText();
  if (suspended) return <StatusTag tone="bad">{t('suspended')}</StatusTag>;
  return <StatusTag tone={verified ? 'good' : 'plain'}>{t(verified ? 'verified' : 'unverified')}</StatusTag>;
}
