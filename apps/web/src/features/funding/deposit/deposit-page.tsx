import type { ReactNode } from 'react';
import { ConsignPanel } from '../../warehouse/consign/consign-panel';
import { useText as useWarehouseText } from '../../warehouse/texts';
import { FundingPage, type FundingTab } from '../funding-page';
import { useText } from '../texts';
import { CurrencyDepositPanel } from './currency-deposit';
import { DigitalDepositPanel } from './digital-deposit';

export function DepositPage(): ReactNode {
  const t = useText();
  const warehouse = useWarehouseText();
  const tabs: FundingTab[] = [
    { kind: 'DIGITAL', label: t('digitalTab'), Panel: DigitalDepositPanel },
    { kind: 'CURRENCY', label: t('currencyTab'), Panel: CurrencyDepositPanel },
    { kind: 'PART', label: warehouse('consignTab'), Panel: ConsignPanel },
  ];
  return <FundingPage title={t('deposit')} tabs={tabs} />;
}
