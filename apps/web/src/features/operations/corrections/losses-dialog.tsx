import { correctionNumber, LIMITS, positiveDecimalSchema } from '@partbook/contracts';
import { Alert, Input, Modal } from 'antd';
import { useState, type ReactNode } from 'react';
import { piecesColumn } from '@/features/parts/warehouse/components/columns';
import { randomId } from '@/shared/api/request-ids';
import { DataTable, type Column } from '@/shared/components/data-table';
import { useLocalPage } from '@/shared/components/local-paging';
import { exact, plain } from '@/shared/format/exact';
import { UNKNOWN } from '@/shared/format/number';
import { formatPiecePrice, formatMoney } from '@/shared/format/money';
import { useMay } from '../api/permissions';
import { trpc, type Outputs } from '../api/trpc';
import { ActionButton } from '../components/action-button';
import { ConsoleQueryPanel } from '../components/console-query-panel';
import { openDialog } from '../components/dialog-host';
import { MemberLink } from '../components/facts';
import { parseDecimalInput } from '../components/form-values';
import { useConsoleText } from '../texts';
import styles from './corrections.module.css';
import { useText } from './texts';

type Losses = Outputs['corrections']['losses'];
type Loss = Losses['losses'][number];

/** Who lost how many in a correction, with the offer to compensate them. */
export function openLosses({ id }: { id: string }): void {
  openDialog((close) => <LossesDialog correctionId={id} onClose={close} />);
}

function LossesDialog({ correctionId, onClose }: { correctionId: string; onClose: () => void }): ReactNode {
  const t = useText();
  const query = trpc.corrections.losses.useQuery({ correctionId });
  return (
    <Modal
      open
      centered
      width={720}
      title={`${t('losses')} · ${correctionNumber(correctionId)}`}
      footer={null}
      onCancel={onClose}
    >
      <ConsoleQueryPanel query={query} isEmpty={({ losses }) => losses.length === 0}>
        {(losses) => <Compensation correctionId={correctionId} {...losses} />}
      </ConsoleQueryPanel>
    </Modal>
  );
}

const isAmount = (text: string): boolean => positiveDecimalSchema.safeParse(text).success;

function Compensation({
  correctionId,
  losses,
  lastPrice,
  isFromEarlierVersion,
}: Losses & { correctionId: string }): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const mayPay = useMay()('corrections.compensate');
  const compensate = trpc.corrections.compensate.useMutation();
  const [typed, setTyped] = useState<Record<number, string>>({});
  const { shown, pager } = useLocalPage(losses, LIMITS.compensationsAtOnce);

  const textOf = ({ memberId, cost }: Loss): string => typed[memberId] ?? cost ?? '';
  const open = shown.filter(({ isOpen }) => isOpen);
  const payments = open.flatMap((loss) => {
    const amount = parseDecimalInput(textOf(loss));
    return amount === null ? [] : { memberId: loss.memberId, pieces: loss.pieces, amount };
  });
  const isValid = payments.every(({ amount }) => isAmount(amount));
  const total = formatMoney(
    plain(isValid ? payments.reduce((sum, { amount }) => sum + exact(amount), 0n) : 0n),
  );

  function compensation(loss: Loss): ReactNode {
    const { memberId, isOpen, compensatedBy: operator } = loss;
    if (!isOpen)
      return operator ? t('paidBy', { amount: formatMoney(loss.compensation), operator }) : UNKNOWN;
    return (
      <Input
        size="small"
        inputMode="decimal"
        className={styles.figure}
        aria-label={t('compensationOf', loss)}
        value={textOf(loss)}
        onChange={({ target }) => setTyped({ ...typed, [memberId]: target.value })}
      />
    );
  }

  const columns: Column<Loss>[] = [
    {
      title: words('member'),
      render: (loss) => (
        <>
          <MemberLink {...loss} /> {loss.isConsignor && <span className="muted">{t('consignor')}</span>}
        </>
      ),
    },
    piecesColumn(t('lost'), (loss) => loss.lost),
    piecesColumn(t('restored'), (loss) => loss.restored),
    { title: t('cost'), align: 'right', render: ({ cost }) => (cost ? formatMoney(cost) : UNKNOWN) },
    { title: t('compensation'), align: 'right', render: compensation },
  ];
  return (
    <div className={styles.stack}>
      {open.length > 0 && (
        <span className="muted">
          {t('lossesNote')} {lastPrice && t('lastPrice', { price: formatPiecePrice(lastPrice) })}
        </span>
      )}
      {isFromEarlierVersion && <Alert type="warning" showIcon title={t('earlierVersion')} />}
      <div className={styles.scrolling}>
        <DataTable
          label={t('losses')}
          columns={columns}
          rows={shown}
          rowKey={({ memberId }) => String(memberId)}
        />
      </div>
      {pager}
      {!isValid && <Alert type="error" showIcon title={t('notAnAmount')} />}
      {open.length > 0 && !mayPay && <p className="muted">{t('financePays')}</p>}
      {open.length > 0 && mayPay && (
        <ActionButton
          type="primary"
          disabled={!isValid || payments.length === 0}
          confirm={t('confirmPay', { count: payments.length, total })}
          done={t('paid')}
          action={() => compensate.mutateAsync({ correctionId, payments, requestId: randomId() })}
        >
          {t('pay', { total })}
        </ActionButton>
      )}
    </div>
  );
}
