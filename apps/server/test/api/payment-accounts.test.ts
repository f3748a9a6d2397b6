import { LIMITS } from '@partbook/contracts';
import { expect, onTestFinished } from 'vitest';
import { boundAccount } from '../../src/modules/funding/payment-accounts/payment-accounts';
import { RECEIVING_ACCOUNTS } from '../../src/modules/funding/settings';
import { expectRefusal, suite, test } from '../support/exchange';
import {
  bankBinding,
  businessApplication,
  CARD,
  FUND_PASSWORD,
  POSTAL_ADDRESS,
  uploadPhoto,
} from '../support/identity';
import { useExchange } from '../support/trading';

suite('payment accounts and postal addresses', () => {
  const exchange = useExchange();
  const addMember = (verified = true) => exchange.addMember({ fundPassword: FUND_PASSWORD, verified });

  test('a card is bound in the verified name, stored encrypted, and counts as a security change', async () => {
    const { api, id, username } = await addMember();
    const memberId = Number(id);
    await api.bindBankAccount({ ...bankBinding(), cardNumber: '6222 0202 0011 2230' });

    const { services } = exchange.running();
    const { prisma } = services.database;
    expect(await api.paymentAccounts()).toMatchObject([
      { method: 'BANK', holder: `${username} (demo)`, maskedNumber: '**** 2230' },
    ]);
    expect((await boundAccount(services, memberId, 'BANK'))?.number).toBe(CARD);
    expect(
      Object.values(await prisma.paymentAccount.findFirstOrThrow({ where: { memberId } })).join(),
    ).not.toContain(CARD);
    expect(
      (await prisma.accountStatus.findUniqueOrThrow({ where: { memberId } })).securityChangedTime,
    ).not.toBeNull();
    await services.outbox.runDue();
    expect((await api.notifications()).content[0]?.text).toContain('**** 2230 was bound');
  });

  test('a card that fails the Luhn check is bound only when the member insists', async () => {
    const { api } = await addMember();
    const unusual = bankBinding('6222020200112231');
    await expectRefusal(api.bindBankAccount(unusual), 'VALIDATION');
    await expectRefusal(api.bindBankAccount({ ...bankBinding('6222'), skipCheckDigit: true }), 'VALIDATION');
    await api.bindBankAccount({ ...unusual, skipCheckDigit: true });
    expect(await api.paymentAccounts()).toMatchObject([{ maskedNumber: '**** 2231' }]);
  });

  test('an IBAN or a routing number replaces the card, and a mistyped one is refused', async () => {
    const { api, id } = await addMember();
    const fundPassword = FUND_PASSWORD;
    const bound = () => boundAccount(exchange.running().services, Number(id), 'BANK');
    await api.bindBankAccount(bankBinding());

    const mistyped = { iban: 'DE89 3704 0044 0532 0130 01', bic: 'DEMODE', fundPassword };
    const refusal = await expectRefusal(api.bindIbanAccount(mistyped), 'VALIDATION');
    expect(Object.keys(refusal.fields)).toEqual(['iban', 'bic']);
    await api.bindIbanAccount({ iban: 'de89 3704 0044 0532 0130 00', bic: 'demodeffxxx', fundPassword });
    expect(await bound()).toMatchObject({
      number: 'DE89370400440532013000',
      bic: 'DEMODEFFXXX',
      branch: null,
    });

    const routed = { bank: 'Demo Bank', routingNumber: '12-34-56', accountNumber: '00012345', fundPassword };
    await expectRefusal(
      api.bindRoutingAccount({ ...routed, confirmAccountNumber: '00012354' }),
      'VALIDATION',
    );
    await api.bindRoutingAccount({ ...routed, confirmAccountNumber: '0001 2345' });
    expect(await bound()).toMatchObject({ number: '00012345', routingNumber: '123456', bic: null });
  });

  test('an address outside China needs no province or district', async () => {
    const { api } = await addMember();
    const berlin = { recipient: 'Demo', phone: '+49 (0)30 1234567', city: 'Berlin', detail: 'Beispielweg 1' };
    const inChina = await expectRefusal(api.addPostalAddress(berlin), 'VALIDATION');
    expect(Object.keys(inChina.fields)).toEqual(['province', 'district']);
    const nowhere = await expectRefusal(api.addPostalAddress({ ...berlin, country: 'XX' }), 'VALIDATION');
    expect(Object.keys(nowhere.fields)).toEqual(['country']);

    await api.addPostalAddress({ ...berlin, country: 'DE', postcode: '10115' });
    expect(await api.postalAddresses()).toMatchObject([
      { country: 'DE', postcode: '10115', province: '', district: '', phone: '+49301234567' },
    ]);
  });

  test('Alipay is bound and paid only where the operator has an account there', async () => {
    const { settings } = exchange.running().services;
    const member = await addMember();
    const fundPassword = FUND_PASSWORD;
    const binding = {
      method: 'ALIPAY',
      account: 'a@b.example',
      qrImage: await uploadPhoto(member),
      fundPassword,
    } as const;
    await member.api.bindQrAccount(binding);

    const offered = await settings.read(RECEIVING_ACCOUNTS);
    await settings.write(RECEIVING_ACCOUNTS, { ...offered, ALIPAY: null });
    onTestFinished(() => settings.write(RECEIVING_ACCOUNTS, offered));
    const payout = {
      unit: 'CNY',
      method: 'ALIPAY',
      amount: '1',
      fee: '0',
      fundPassword,
      requestId: 'one',
    } as const;
    for (const call of [() => member.api.bindQrAccount(binding), () => member.api.withdrawCurrency(payout)]) {
      expect((await expectRefusal(call(), 'VALIDATION')).fields.method).toContain('that way');
    }
  });

  test('binding needs verification and the fund password, and a refusal changes nothing', async () => {
    const refusal = await expectRefusal(
      (await addMember(false)).api.bindBankAccount(bankBinding()),
      'KYC_REQUIRED',
    );
    expect(refusal.message).toBe('Finish KYC First');

    const { api, id } = await addMember();
    await expectRefusal(
      api.bindBankAccount({ ...bankBinding(), fundPassword: 'not-this' }),
      'BAD_FUND_PASSWORD',
    );
    await expectRefusal(api.bindBankAccount({ ...bankBinding(), holderKind: 'BUSINESS' }), 'KYC_REQUIRED');
    const { accountStatus } = exchange.running().services.database.prisma;
    expect(await api.paymentAccounts()).toEqual([]);
    expect(await accountStatus.findUnique({ where: { memberId: Number(id) } })).toMatchObject({
      securityChangedTime: null,
    });
  });

  test("a company's account, which is no card, replaces the personal one", async () => {
    const member = await addMember();
    const { api } = member;
    await api.bindBankAccount(bankBinding());
    await api.applyBusinessVerification(await businessApplication(member));
    await api.sandboxReviewVerification({ memberId: member.id, kind: 'BUSINESS', approve: true });

    await api.bindBankAccount({ ...bankBinding('44201501100052500001'), holderKind: 'BUSINESS' });
    expect(await api.paymentAccounts()).toMatchObject([
      { holder: '示例电子有限公司', maskedNumber: '**** 0001' },
    ]);
  });

  test('Alipay and WeChat keep their QR images, and removing one needs the fund password', async () => {
    const member = await addMember();
    const { api } = member;
    const qrImage = await uploadPhoto(member);
    for (const method of ['ALIPAY', 'WECHAT'] as const) {
      await api.bindQrAccount({ method, account: '138 0013 8000', qrImage, fundPassword: FUND_PASSWORD });
    }
    await expectRefusal(
      api.unbindPaymentAccount({ method: 'ALIPAY', fundPassword: 'not-this' }),
      'BAD_FUND_PASSWORD',
    );
    await api.unbindPaymentAccount({ method: 'ALIPAY', fundPassword: FUND_PASSWORD });
    expect(await api.paymentAccounts()).toMatchObject([
      { method: 'WECHAT', qrImage, maskedNumber: '**** 000' },
    ]);
  });

  test('postal addresses are added, changed and removed, up to a limit', async () => {
    const { api } = await exchange.addMember();
    const first = await api.addPostalAddress({ ...POSTAL_ADDRESS, phone: '+86 138 0013 8000' });
    expect(first).toMatchObject(POSTAL_ADDRESS);
    await api.updatePostalAddress({ ...first, detail: '示例路 2 号' });
    expect(await api.postalAddresses()).toEqual([{ ...first, detail: '示例路 2 号' }]);

    for (let count = 1; count < LIMITS.postalAddresses; count += 1)
      await api.addPostalAddress(POSTAL_ADDRESS);
    await expectRefusal(api.addPostalAddress(POSTAL_ADDRESS), 'OUT_OF_LIMITS');
    await api.deletePostalAddress({ id: first.id });
    await expectRefusal(api.updatePostalAddress(first), 'NOT_FOUND');
    await api.addPostalAddress(POSTAL_ADDRESS);
  });
});
