import { LIMITS } from '@partbook/contracts';
import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { SendChange } from '@/shared/api/change-hooks';
import { useApiQuery } from '@/shared/api/hooks';
import { QueryPanel } from '@/shared/components/panel-state';
import { TitledPage } from '@/shared/components/titled-page';
import { exact } from '@/shared/format/exact';
import { formatMoney } from '@/shared/format/money';
import { quotePath } from '@/shared/routing/part-paths';
import { useMember } from '@/shared/session/session';
import { siteCurrency } from '@/shared/site/traits';
import type { Draft } from '../../drafts/draft';
import { Blockers, useAccountBlockers } from '../blockers';
import { PastPurchases } from '../past-purchases';
import { joinFacts, useQuoteWords } from '../quote-words';
import type { Basket } from '../use-quote';
import { AccountSection } from './account-section';
import styles from './checkout.module.css';
import { DeliverySection } from './delivery-section';
import { GoodsSection } from './goods-section';
import { PaymentSection } from './payment-section';
import { buy } from './purchase';
import { Summary } from './summary';
import { useText } from './texts';
import { useHeldBasket } from './use-held-basket';

interface CheckoutStepProps {
  draft: Draft;
  onPurchase: (purchase: (send: SendChange) => Promise<void>) => Promise<void>;
}

/** The one checkout. Whatever a new member still lacks is put right on this page, so the quote is never left. */
export function CheckoutStep({ draft, onPurchase }: CheckoutStepProps): ReactNode {
  const t = useText();
  const words = useQuoteWords();
  const navigate = useNavigate();
  const { query, basket, changed, accept } = useHeldBasket(draft);
  return (
    <TitledPage
      title={t('title')}
      description={joinFacts([draft.name, words.terms(draft)])}
      actions={<Button onClick={() => void navigate(quotePath(draft.id))}>{t('backToQuote')}</Button>}
    >
      <PastPurchases draft={draft} />
      <QueryPanel query={{ ...query, data: basket }}>
        {(held) => (
          <Checkout
            draft={draft}
            basket={held}
            onPurchase={onPurchase}
            change={
              changed && (
                <Alert
                  type="warning"
                  showIcon
                  title={t('quoteMoved', { total: formatMoney(changed.total) })}
                  description={<Button onClick={accept}>{t('showNewPrices')}</Button>}
                />
              )
            }
          />
        )}
      </QueryPanel>
    </TitledPage>
  );
}

interface CheckoutProps extends CheckoutStepProps {
  basket: Basket;
  /** Says that the quote has moved on. Nothing can be bought while it is shown. */
  change: ReactNode;
}

function Checkout({ draft, basket, change, onPurchase }: CheckoutProps): ReactNode {
  const t = useText();
  const member = useMember();
  const blockers = useAccountBlockers();
  const addresses = useApiQuery('postalAddresses', {});
  const wallet = useApiQuery('wallet', { coin: siteCurrency() }, { staleTime: 0 });
  const wallets = useApiQuery('wallets', {}).data ?? [];

  const canShip = basket.priced.length <= LIMITS.shipmentParts;
  const ships = canShip && !draft.checkout?.keepInWarehouse;
  const address = addresses.data?.find(({ id }) => id === draft.checkout?.addressId) ?? addresses.data?.[0];
  const deliveryFee = ships ? exact(basket.deliveryFee) : 0n;
  // Money that comes in pays these first.
  const owed = wallets.reduce(
    (sum, { storageFee }) => sum + exact(storageFee),
    exact(wallet.data?.debt ?? '0'),
  );
  const missing = wallet.data ? basket.maxCost + deliveryFee + owed - exact(wallet.data.available) : 0n;

  function nextStep(): string | null {
    if (basket.priced.length === 0) return t('nothingToBuy');
    if (!member) return t('firstLogIn');
    if (!member.verified) return t('firstVerify');
    if (ships && addresses.data && !address) return t('firstAddress');
    if (ships && !member.hasFundPassword) return t('firstFundPassword');
    return missing > 0n ? t('firstPay') : null;
  }
  const isLoading = wallet.isLoading || (ships && !address);

  return (
    <div className={styles.checkout}>
      <div className={styles.steps}>
        <Blockers blockers={blockers} />
        <AccountSection />
        <DeliverySection {...{ draft, basket, canShip, ships, addresses, address }} />
        {missing > 0n && <PaymentSection draft={draft} missing={missing} owed={owed} />}
        <GoodsSection basket={basket} />
      </div>
      <Summary
        draft={draft}
        basket={basket}
        deliveryFee={ships ? deliveryFee : null}
        available={wallet.data?.available}
        nextStep={nextStep()}
        isBlocked={Boolean(change) || isLoading || blockers.length > 0}
        onConfirm={({ allOrNothing, fundPassword }) => {
          const delivery = ships && address ? { addressId: address.id, fundPassword } : null;
          return onPurchase((send) => buy(send, draft.id, { basket, allOrNothing, delivery }));
        }}
      >
        {change}
      </Summary>
    </div>
  );
}
