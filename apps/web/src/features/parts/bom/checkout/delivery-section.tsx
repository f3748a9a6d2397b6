import { LIMITS, type PostalAddress } from '@partbook/contracts';
import { Button, Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import { AddressForm } from '@/features/accounts/postal-addresses/address-form';
import { ChangeDialog } from '@/features/accounts/security/change-form';
import { SetFundPasswordForm } from '@/features/accounts/security/password-forms';
import type { ApiQuery } from '@/shared/api/hooks';
import { invalidate } from '@/shared/api/query-client';
import { QueryPanel } from '@/shared/components/panel-state';
import { Section } from '@/shared/components/titled-page';
import { exact } from '@/shared/format/exact';
import { formatMoney, formatMoneyAtMost } from '@/shared/format/money';
import { FormDialog } from '@/shared/forms/form-dialog';
import { useMember } from '@/shared/session/session';
import type { Draft } from '../../drafts/draft';
import { editCheckout } from '../../drafts/edit-draft';
import { addressLine } from '../../warehouse/deliver/packing-list';
import { Blockers } from '../blockers';
import type { Basket } from '../use-quote';
import styles from './checkout.module.css';
import { useText } from './texts';

interface AddressChoiceProps {
  draft: Draft;
  addresses: ApiQuery<'postalAddresses'>;
  address: PostalAddress | undefined;
}

interface DeliverySectionProps extends AddressChoiceProps {
  basket: Basket;
  canShip: boolean;
  ships: boolean;
}

export function DeliverySection({ basket, canShip, ships, ...choice }: DeliverySectionProps): ReactNode {
  const t = useText();
  const member = useMember();
  const [isSettingPassword, setIsSettingPassword] = useState(false);
  const storagePerDay = basket.priced.reduce(
    (sum, { buy, option }) => sum + exact(option?.storageFeePerDay ?? '0') * BigInt(buy),
    0n,
  );
  const shipping =
    exact(basket.deliveryFee) > 0n
      ? t('sendItFor', { fee: formatMoney(basket.deliveryFee) })
      : t('sendItFree');
  const storage =
    storagePerDay > 0n ? t('keepItFor', { fee: formatMoneyAtMost(storagePerDay) }) : t('keepItFree');
  const setPassword = { label: t('setFundPassword'), apply: () => setIsSettingPassword(true) };

  return (
    <Section title={t('deliveryWay')}>
      <div className={styles.delivery}>
        <Radio.Group
          name="delivery"
          className={styles.ways}
          value={ships}
          onChange={({ target }) => editCheckout(choice.draft.id, { keepInWarehouse: !target.value })}
        >
          <Radio value disabled={!canShip}>
            <b>{t('sendIt')}</b>
            <small>{canShip ? shipping : t('tooLongToSend', { limit: LIMITS.shipmentParts })}</small>
          </Radio>
          <Radio value={false}>
            <b>{t('keepIt')}</b>
            <small>{storage}</small>
          </Radio>
        </Radio.Group>
        {ships && member && <AddressChoice {...choice} />}
        {ships && member?.hasFundPassword === false && (
          <Blockers blockers={[{ text: t('needsFundPassword'), remedy: setPassword }]} />
        )}
      </div>
      {isSettingPassword && (
        <ChangeDialog
          dialog={{ title: setPassword.label, content: <SetFundPasswordForm /> }}
          onClose={() => setIsSettingPassword(false)}
        />
      )}
    </Section>
  );
}

function AddressChoice({ draft, addresses, address }: AddressChoiceProps): ReactNode {
  const t = useText();
  const [isAdding, setIsAdding] = useState(false);
  const add = { label: t('addAddress'), apply: () => setIsAdding(true) };
  const choose = (addressId: string): void => editCheckout(draft.id, { addressId });

  async function take({ id }: PostalAddress): Promise<void> {
    await invalidate('postalAddresses');
    choose(id);
    setIsAdding(false);
  }

  return (
    <>
      <QueryPanel query={addresses} isEmpty={() => false}>
        {(saved) =>
          address ? (
            <div className={styles.address}>
              <Radio.Group
                vertical
                name="address"
                aria-label={t('address')}
                value={address.id}
                options={saved.map((each) => ({ value: each.id, label: addressLine(each) }))}
                onChange={({ target }) => choose(String(target.value))}
              />
              <Button onClick={add.apply}>{add.label}</Button>
            </div>
          ) : (
            <Blockers blockers={[{ text: t('needsAddress'), remedy: add }]} />
          )
        }
      </QueryPanel>
      {isAdding && (
        <FormDialog title={add.label} onClose={() => setIsAdding(false)}>
          <AddressForm onSaved={take} />
        </FormDialog>
      )}
    </>
  );
}
