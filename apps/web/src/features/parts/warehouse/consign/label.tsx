import type { Consignment } from '@partbook/contracts';
import { Alert, Segmented } from 'antd';
import { useState, type ReactNode } from 'react';
import { useApiQuery } from '@/shared/api/hooks';
import { formatAmount } from '@/shared/format/number';
import { useMember } from '@/shared/session/session';
import { BoxLabel } from '../../papers/box-label';
import { Paper } from '../../papers/paper';
import { PrintDialog } from '../../papers/paper-dialog';
import { useSeller } from '../../papers/use-seller';
import { formatTotalPieces } from '../format';
import { useText } from '../texts';

const SHEETS = ['boxLabel', 'contentsList'] as const;

export function Label({
  consignment,
  onClose,
}: {
  consignment: Consignment;
  onClose: () => void;
}): ReactNode {
  const t = useText();
  const address = useApiQuery('warehouseTerms', {}).data?.address;
  const member = useMember();
  const seller = useSeller();
  const wanted = consignment.lines.filter(({ status }) => status !== 'CANCELED' && status !== 'DECLINED');
  const { number, time } = consignment;
  const [sheet, setSheet] = useState<(typeof SHEETS)[number]>('boxLabel');
  const to = { role: t('warehouseAddress'), name: seller.name, lines: [address] };
  const from = { role: t('consignor'), name: member?.username ?? '' };
  const pieces = formatTotalPieces(wanted.map(({ announced }) => announced));
  const options = (
    <>
      <Segmented
        options={SHEETS.map((value) => ({ value, label: t(value) }))}
        value={sheet}
        onChange={setSheet}
      />
      <span className="muted">{t(sheet === 'boxLabel' ? 'labelNote' : 'contentsNote')}</span>
      {wanted.some(({ status }) => status === 'PROPOSED') && (
        <Alert type="info" showIcon title={t('noteProposal')} />
      )}
    </>
  );
  return (
    <PrintDialog title={t('labelTitle')} number={number} options={options} onClose={onClose}>
      {sheet === 'boxLabel' ? (
        <BoxLabel
          number={number}
          to={to}
          from={from}
          notes={[t('linesAndPieces', { count: wanted.length, pieces }), t('boxOf')]}
        />
      ) : (
        <Paper
          title={t('contentsList')}
          number={number}
          time={time}
          isScannable
          parties={[to, from]}
          columns={[
            { title: t('mpn') },
            { title: t('manufacturer') },
            { title: t('grade') },
            { title: t('dateCode') },
            { title: t('quantity'), isFigure: true },
          ]}
          rows={wanted.map(({ id, mpn, manufacturer, grade, dateCode, announced }) => ({
            key: id,
            cells: [mpn, manufacturer, grade, dateCode, formatAmount(announced)],
          }))}
          totals={[[t('total'), pieces]]}
        />
      )}
    </PrintDialog>
  );
}
