import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { Fact } from '@/features/funding/components/facts';
import { FormWithNotes } from '@/features/funding/components/form-with-notes';
import { WithdrawalGate } from '@/features/funding/withdrawals/withdrawal-gate';
import { useApiQuery } from '@/shared/api/hooks';
import { Failed, Loading } from '@/shared/components/panel-state';
import { TitledPage } from '@/shared/components/titled-page';
import { exact } from '@/shared/format/exact';
import { formatFixed } from '@/shared/format/number';
import { formatMoney } from '@/shared/format/money';
import { DELIVERIES_PATH } from '@/shared/routing/purchase-paths';
import { readWantedPieces } from '@/shared/routing/warehouse-paths';
import { siteCurrency, siteCurrencySign } from '@/shared/site/traits';
import { ArrearsGate } from '../components/arrears-gate';
import { BackLink } from '../components/record-facts';
import { useText } from '../texts';
import { chosenFrom, deliverableOf } from './choice';
import { DeliveryForm } from './delivery-form';

export function NewDeliveryPage(): ReactNode {
  const t = useText();
  const terms = useApiQuery('warehouseTerms', {}).data;
  const currency = useApiQuery('wallets', {}).data?.find(({ unit }) => unit === siteCurrency());
  const facts: Fact[] = [
    terms !== undefined && [t('deliveryFee'), formatMoney(terms.deliveryFee)],
    terms !== undefined &&
      exact(terms.deliveryFeePerLot) > 0n && [t('feePerLot'), formatMoney(terms.deliveryFeePerLot)],
    // Cut and not rounded, so that it never looks enough when it is not.
    currency !== undefined && [
      t('availableCurrency'),
      `${siteCurrencySign()}${formatFixed(currency.available, 2)}`,
    ],
  ];
  return (
    <TitledPage
      title={t('requestDelivery')}
      description={<BackLink to={DELIVERIES_PATH}>{t('allDeliveries')}</BackLink>}
    >
      <FormWithNotes
        facts={facts}
        notes={[t('noteOldestFirst'), t('noteReview'), t('noteStorageStops'), t('noteGrades')]}
      >
        <WithdrawalGate>
          <ArrearsGate>
            <LoadedForm />
          </ArrearsGate>
        </WithdrawalGate>
      </FormWithNotes>
    </TitledPage>
  );
}

/** The address names the pieces to start with: `ship` lists them, and `purchase` takes a purchase's lots. */
function LoadedForm(): ReactNode {
  const [params] = useSearchParams();
  const purchaseId = params.get('purchase');
  const terms = useApiQuery('warehouseTerms', {});
  const wallets = useApiQuery('wallets', {});
  const holdings = useApiQuery('lots', {});
  const addresses = useApiQuery('postalAddresses', {});
  const purchase = useApiQuery('purchase', { id: purchaseId ?? '' }, { enabled: purchaseId !== null });

  if (
    !terms.data ||
    !wallets.data ||
    !holdings.data ||
    !addresses.data ||
    (purchaseId !== null && !purchase.data)
  ) {
    const failed = [terms, wallets, holdings, addresses, purchase].find(({ error }) => error);
    return failed ? <Failed error={failed.error} onRetry={() => void failed.refetch()} /> : <Loading />;
  }
  const parts = wallets.data.filter(({ kind, available }) => kind === 'PART' && available !== '0');
  const wanted = purchase.data ? deliverableOf(purchase.data, holdings.data) : readWantedPieces(params);
  const linked = chosenFrom(wanted, parts);
  return (
    <DeliveryForm
      parts={parts.toSorted((left, right) => Number(right.unit in linked) - Number(left.unit in linked))}
      holdings={holdings.data}
      linked={linked}
      isOfPurchase={purchaseId !== null}
      addresses={addresses.data}
      terms={terms.data}
    />
  );
}
