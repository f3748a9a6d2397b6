import { Button } from 'antd';
import type { ReactNode } from 'react';
import { ClaimStatusTag } from '@/features/parts/claims/claim-status-tag';
import { useText as useClaimText } from '@/features/parts/claims/texts';
import { LotStatusTag } from '@/features/parts/warehouse/components/status-tags';
import { PartTitle } from '@/shared/components/part-title';
import { Section } from '@/shared/components/titled-page';
import { formatDateTime } from '@/shared/format/time';
import { formatPiecePrice } from '@/shared/format/money';
import { usePartWords } from '@/shared/i18n/part-words';
import { useMay } from '../api/permissions';
import { trpc, type Outputs } from '../api/trpc';
import { Facts, MemberLink, type Fact } from '../components/facts';
import { Photo } from '../components/images';
import { useConsoleText } from '../texts';
import { ReasonDialog } from '../warehouse/reason-dialog';
import { useText as useWarehouseText } from '../warehouse/texts';
import layout from '../warehouse/warehouse.module.css';
import styles from './claims.module.css';
import { RefundButton } from './refund-dialog';
import { useText } from './texts';

type Claim = Outputs['claims']['list']['content'][number];

interface ClaimCardProps {
  claim: Claim;
  onShowLot: (lotId: string) => void;
}

export function ClaimCard({ claim, onShowLot }: ClaimCardProps): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const shared = useClaimText();
  const parts = usePartWords();
  const { mpn, manufacturer, grade, lotId, dateCode, lotStatus, claimsOnLot, decidedTime, operator } = claim;
  const lot = (
    <>
      {shared('lot', { dateCode, lotId })} {lotStatus !== 'AVAILABLE' && <LotStatusTag status={lotStatus} />}
      {claimsOnLot > 1 && (
        <div>
          <Button type="link" size="small" className={styles.link} onClick={() => onShowLot(lotId)}>
            {t('claimsOnLot', { count: claimsOnLot })}
          </Button>
        </div>
      )}
    </>
  );
  const refund = { amount: formatPiecePrice(claim.amount), pieces: parts.pieces(claim.refundedQuantity) };
  const shares: Fact[] = [
    [t('refunded'), t('refundedFor', refund)],
    [t('borneByConsignor'), formatPiecePrice(claim.consignorAmount)],
    [t('borneByHouse'), formatPiecePrice(claim.houseAmount)],
  ];
  return (
    <Section title={claim.number} actions={<Actions claim={claim} />}>
      <div className={layout.stack}>
        <Facts
          facts={[
            [words('status'), <ClaimStatusTag key="status" claim={claim} />],
            [t('part'), <PartTitle key="part" part={{ mpn, brand: manufacturer, grade }} />],
            [t('lot'), lot],
            [t('claimed'), parts.pieces(claim.quantity)],
            [t('buyer'), <MemberLink key="buyer" {...claim.buyer} />],
            [t('consignor'), <MemberLink key="consignor" {...claim.consignor} />],
            [t('delivery'), claim.shipmentNumber],
            [words('time'), formatDateTime(claim.time)],
            ...(claim.status === 'REFUNDED' ? shares : []),
            [t('decided'), operator && decidedTime && `${operator} · ${formatDateTime(decidedTime)}`],
            [words('reason'), claim.reason, 'wide'],
          ]}
        />
        <p className={styles.description}>
          <span className="muted">{t('description')}</span> {claim.description}
        </p>
        <div className={layout.photos}>
          {claim.photos.map((id, index) => (
            <Photo key={id} id={id} alt={shared('photo', { number: index + 1 })} />
          ))}
        </div>
      </div>
    </Section>
  );
}

function Actions({ claim }: { claim: Claim }): ReactNode {
  const t = useText();
  const shared = useClaimText();
  const warehouse = useWarehouseText();
  const may = useMay();
  const quarantine = trpc.warehouse.lots.quarantine.useMutation();
  const refuse = trpc.claims.refuse.useMutation();
  const { id, number, lotId, dateCode } = claim;
  return (
    <>
      {claim.lotStatus === 'AVAILABLE' && may('warehouse.lots.quarantine') && (
        <ReasonDialog
          label={t('quarantine')}
          subject={`${claim.mpn} · ${shared('lot', { dateCode, lotId })}`}
          description={warehouse('quarantineNote')}
          onSubmit={(reason) => quarantine.mutateAsync({ lotId, reason })}
        />
      )}
      {claim.status === 'OPEN' && may('claims.refund') && (
        <>
          <ReasonDialog
            label={t('refuse')}
            subject={number}
            advice={t('advice')}
            onSubmit={(reason) => refuse.mutateAsync({ id, reason })}
          />
          <RefundButton claim={claim} />
        </>
      )}
    </>
  );
}
