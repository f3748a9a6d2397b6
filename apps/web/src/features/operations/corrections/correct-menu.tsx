import { DownOutlined } from '@ant-design/icons';
import { lotNumber, type LotStatus } from '@partbook/contracts';
import { Button, Dropdown } from 'antd';
import type { ReactNode } from 'react';
import { useNames } from '@/shared/components/part-title';
import { trpcClient } from '../api/trpc';
import { openDialog } from '../components/dialog-host';
import { showRefusal } from '../components/refusal';
import { openLotLabels } from '../scanning/lot-labels';
import { DetailsDialog, MoveDialog } from './edit-dialogs';
import { PiecesDialog } from './pieces-dialog';
import { useText } from './texts';

const ACTIONS = ['RECOUNT', 'REGRADE', 'WRITE_OFF', 'DETAILS', 'MOVE', 'LABEL'] as const;
type Action = (typeof ACTIONS)[number];

/** A lot that was written off whole has only its record left to correct. */
export function CorrectMenu({
  lot: { lotId, unit, status },
}: {
  lot: { lotId: string; unit: string; status: LotStatus };
}): ReactNode {
  const t = useText();
  const subject = `${lotNumber(lotId)} · ${useNames([unit])(unit)}`;

  async function open(action: Action): Promise<void> {
    if (action === 'LABEL') return openLotLabels({ lotId }, lotNumber(lotId));
    // The list may be minutes old, and a correction starts from what the lot is now.
    const lot = await trpcClient.corrections.lot.query({ lotId });
    openDialog((onClose) => {
      const dialog = { lot, title: `${t(`do${action}`)} · ${subject}`, onClose };
      if (action === 'DETAILS') return <DetailsDialog {...dialog} />;
      return action === 'MOVE' ? <MoveDialog {...dialog} /> : <PiecesDialog {...dialog} kind={action} />;
    });
  }

  const items = ACTIONS.filter((action) => status !== 'WRITTEN_OFF' || action === 'DETAILS').map(
    (action) => ({
      key: action,
      label: t(`do${action}`),
      onClick: () => void open(action).catch((error: unknown) => showRefusal({ error })),
    }),
  );
  return (
    <Dropdown trigger={['click']} autoFocus menu={{ items }}>
      <Button size="small">
        {t('correct')} <DownOutlined aria-hidden />
      </Button>
    </Dropdown>
  );
}
