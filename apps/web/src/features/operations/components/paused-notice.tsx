import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useMay } from '../api/permissions';
import { useConsoleText } from '../texts';

export function PausedNotice(): ReactNode {
  const t = useConsoleText();
  const link = useMay()('reconciliation.read') && <Link to="/operator/reconciliation">{t('reconcile')}</Link>;
  return <Alert type="warning" showIcon title={t('paused')} action={link} />;
}
