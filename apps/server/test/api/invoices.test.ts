import { randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS, TOKEN_HEADER, type InputOf, type VatInvoice } from '@partbook/contracts';
import { beforeAll, expect, onTestFinished } from 'vitest';
import { purgeUnusedUploads } from '../../src/modules/operations/retention/unused-uploads';
import type { Controls } from '../../src/testkit/controls';
import { addClaimant } from '../support/claims';
import { addOperator, expectConsoleRefusal, outcomesOf } from '../support/console';
import { expectRefusal, openExchange, suite, test } from '../support/exchange';
import { photoFile } from '../support/identity';
import { eventually, freshName, useExchange } from '../support/trading';
import { deliver, FUND_PASSWORD, known } from '../support/warehouse';

type Operator = Awaited<ReturnType<typeof addOperator>>;

const PDF = '%PDF-1.7\nA signed invoice (demo)\n%%EOF\n';
const PERSON = { title: '王工 (demo)' };
const COMPANY = {
  kind: 'SPECIAL',
  title: '示例电子有限公司 (demo)',
  taxNumber: '91440300MA5DEMO001',
  address: '示例路 1 号',
  phone: '0755-12345678',
  bank: '示例银行',
  account: '4000021219200012345',
} as const;

/** A buyer, and a seller who offers 1,000 pieces at `price`. */
async function addBuyer(exchange: Controls, price = '1.13') {
  const [seller, buyer] = await Promise.all([addClaimant(exchange, '0'), addClaimant(exchange)]);
  const { unit, symbol, lotId } = await seller.stock(freshName('INV'), '1000', '2412');
  await seller.sell(unit, '1000', price);
  const delivery = { addressId: buyer.address.id, fundPassword: FUND_PASSWORD };
  async function purchase(amount: string, { ships = false, limit = price } = {}) {
    const bought = await buyer.api.buyBom({
      requestId: randomUUID(),
      lines: [{ symbol, amount, price: limit }],
      delivery: ships ? delivery : undefined,
    });
    return { id: known(bought.purchaseId), shipmentId: bought.shipmentId ?? '' };
  }
  return {
    ...buyer,
    symbol,
    purchase,
    async receivePurchase(amount: string) {
      const bought = await purchase(amount, { ships: true });
      await deliver(exchange, { id: bought.shipmentId });
      return bought;
    },
    async getRefund({ shipmentId }: { shipmentId: string }, pieces: string) {
      const { id } = await buyer.claim({ shipmentId, lotId }, pieces);
      await exchange.api.sandboxReviewClaim({ id, approve: true });
    },
    ask: (purchases: { id: string }[], more: Partial<InputOf<'requestInvoice'>> = {}) =>
      buyer.api.requestInvoice({
        requestId: randomUUID(),
        purchaseIds: purchases.map(({ id }) => id),
        details: PERSON,
        ...more,
      }),
    uninvoiced: async () =>
      (await buyer.api.uninvoicedPurchases({})).content.map(({ purchaseId }) => purchaseId),
    latest: async () => known((await buyer.api.invoices({})).content[0]),
  };
}

function issueBy(operator: Operator, { id, amount }: VatInvoice, more: Record<string, string | File> = {}) {
  const fields = { id, amount, invoiceNumber: freshName('N'), file: new File([PDF], 'any.pdf'), ...more };
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return operator.invoices.issue.mutate(form);
}

suite('invoices', () => {
  const exchange = useExchange();
  let operator: Operator;
  beforeAll(async () => {
    await exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 });
    await exchange.api.sandboxWarehouseTerms({ deliveryFee: '12' });
    operator = await addOperator(exchange);
  });

  const issue = (invoice: VatInvoice, more?: Record<string, string | File>) =>
    issueBy(operator, invoice, more);
  const queued = async (queue: 'ISSUE' | 'CORRECT' | 'ALL', search: string) =>
    (await operator.invoices.list.query({ queue, search })).content.map(({ id }) => id);

  test('an invoice equals what left the balance, and its file reaches only its buyer and the operators', async () => {
    const [buyer, stranger] = await Promise.all([addBuyer(exchange), exchange.addMember()]);
    await exchange.api.sandboxUpdateMarket({ symbol: buyer.symbol, takerFee: '0.01' });
    const [kept, sent] = [await buyer.purchase('100'), await buyer.receivePurchase('200')];
    expect(await buyer.uninvoiced()).toEqual([sent.id, kept.id]);

    const request = await buyer.ask([kept, sent], { details: COMPANY });
    // Goods of 339, fees of 3.39 and a delivery of 12.
    expect(await buyer.cny()).toBe('9645.61');
    expect(request).toMatchObject({ status: 'REQUESTED', amount: '354.39', vat: '40.77', details: COMPANY });
    expect(request.lines.map(({ paid }) => paid)).toEqual(['114.13', '240.26']);
    expect(await buyer.uninvoiced()).toEqual([]);
    for (const search of [request.number, known(request.lines[0]).number, COMPANY.title]) {
      expect(await queued('ISSUE', search), search).toEqual([request.id]);
    }
    expect(await operator.counts.query()).toMatchObject({ invoices: 1 });
    await expectRefusal(buyer.api.invoiceFile(request), 'NOT_FOUND');

    await issue(request, { invoiceNumber: '2644 2000 0000 0000 0001' });
    const invoiceNumber = '26442000000000000001';
    expect(await buyer.latest()).toMatchObject({ status: 'ISSUED', amount: '354.39', invoiceNumber });
    expect(await buyer.api.purchaseBilling({ ids: kept.id })).toMatchObject([{ invoice: { invoiceNumber } }]);
    expect(await operator.counts.query()).toMatchObject({ invoices: 0 });
    await eventually(() => buyer.mail()).toContain(invoiceNumber);
    expect((await buyer.api.notifications({})).content[0]?.subject).toBe(request.number);

    const address = `${exchange.url}/api/uc/invoice/file/${request.id}`;
    const response = await fetch(address, { headers: { [TOKEN_HEADER]: buyer.token } });
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': 'application/pdf',
      'content-disposition': `attachment; filename*=UTF-8''${request.number}.pdf`,
      'x-content-type-options': 'nosniff',
    });
    expect(await response.text()).toBe(PDF);
    expect((await operator.invoices.file.query(request)).base64).toBe(btoa(PDF));
    expect((await fetch(address)).status).toBe(401);
    await expectRefusal(stranger.api.invoiceFile(request), 'NOT_FOUND');
    await expectRefusal(stranger.api.cancelInvoice(request), 'NOT_FOUND');
    expect(await stranger.api.purchaseBilling({ ids: kept.id })).toEqual([]);
    expect((await stranger.api.invoices({})).content).toEqual([]);
  });

  test('a special invoice needs every detail, and saved details are where a request starts', async () => {
    const buyer = await addBuyer(exchange);
    const [first, second, third] = [
      await buyer.purchase('1'),
      await buyer.purchase('1'),
      await buyer.purchase('1'),
    ];
    const incomplete = await expectRefusal(
      buyer.api.saveInvoiceDetails({ ...PERSON, kind: 'SPECIAL' }),
      'VALIDATION',
    );
    expect(Object.keys(incomplete.fields)).toEqual(['taxNumber', 'address', 'phone', 'bank', 'account']);
    await expectRefusal(buyer.ask([first], { details: undefined }), 'VALIDATION');
    await expectRefusal(buyer.ask([first], { details: { ...PERSON, taxNumber: '123' } }), 'VALIDATION');

    await buyer.ask([first], { details: { ...COMPANY, taxNumber: '9144 0300 ma5demo001' } });
    await buyer.ask([second], { details: PERSON });
    expect(await buyer.api.invoiceDetails()).toEqual(COMPANY);
    await buyer.ask([third], { details: undefined });
    await buyer.api.saveInvoiceDetails({ title: 'Renamed (demo)' });
    const titles = (await buyer.api.invoices({})).content.map(({ details }) => details.title);
    expect(titles).toEqual([COMPANY.title, PERSON.title, COMPANY.title]);
  });

  test('of racing requests one gets the purchase, and a repeat gets the first answer', async () => {
    const buyer = await addBuyer(exchange);
    const [shared, other] = [await buyer.purchase('10'), await buyer.purchase('10')];
    const raced = await Promise.allSettled(Array.from({ length: 6 }, () => buyer.ask([shared])));
    expect(
      raced.map((result) => (result.status === 'fulfilled' ? 'OK' : result.reason.error)).toSorted(),
    ).toEqual([...Array.from({ length: 5 }, () => 'CONFLICT'), 'OK']);
    await expectRefusal(buyer.ask([other, shared]), 'CONFLICT');
    expect(await buyer.uninvoiced()).toEqual([other.id]);

    const requestId = randomUUID();
    const repeats = await Promise.all([
      buyer.ask([other, other], { requestId }),
      buyer.ask([other], { requestId }),
    ]);
    expect(repeats[0]).toEqual(repeats[1]);
    expect(repeats[0].amount).toBe('11.3');
    await expectRefusal(buyer.ask([shared], { requestId }), 'ID_REUSED');
    await expectRefusal(buyer.ask([other], { requestId, details: COMPANY }), 'ID_REUSED');
  });

  test('of racing decisions one stands', async () => {
    const buyer = await addBuyer(exchange);
    const purchase = await buyer.purchase('10');
    const request = await buyer.ask([purchase]);
    const refuse = () => operator.invoices.refuse.mutate({ id: request.id, reason: 'No' });
    const outcomes = await outcomesOf([issue(request), issue(request), refuse(), refuse()]);
    expect(outcomes.toSorted()).toEqual(['CONFLICT', 'CONFLICT', 'CONFLICT', 'OK']);
    const isIssued = outcomes.indexOf('OK') < 2;
    expect((await buyer.latest()).status).toBe(isIssued ? 'ISSUED' : 'REFUSED');
    expect(await buyer.uninvoiced()).toEqual(isIssued ? [] : [purchase.id]);
    await expectRefusal(buyer.api.cancelInvoice(request), 'CONFLICT');
  });

  test('refusing, withdrawing and voiding each free the purchases', async () => {
    const buyer = await addBuyer(exchange);
    const purchase = await buyer.purchase('10');
    await operator.invoices.refuse.mutate({ id: (await buyer.ask([purchase])).id, reason: 'Wrong title' });
    await eventually(() => buyer.mail()).toContain('Wrong title');
    await buyer.api.cancelInvoice(await buyer.ask([purchase]));
    const third = await exchange.api.sandboxIssueInvoice(
      await buyer.ask([purchase]).then(({ id }) => ({ id })),
    );
    expect(await (await buyer.api.invoiceFile(third)).text()).toMatch(/^%PDF-.*DEMO/s);
    await operator.invoices.void.mutate({ id: third.id, reason: 'Wrong kind', reissue: false });
    await expectConsoleRefusal(
      operator.invoices.void.mutate({ id: third.id, reason: 'Again', reissue: true }),
      'CONFLICT',
    );

    expect(await buyer.uninvoiced()).toEqual([purchase.id]);
    expect((await buyer.api.invoices({})).content).toMatchObject([
      { status: 'VOIDED', reason: 'Wrong kind', invoiceNumber: third.invoiceNumber },
      { status: 'CANCELED' },
      { status: 'REFUSED', reason: 'Wrong title' },
    ]);
  });

  test('a refund lowers a request, and sends an issued invoice back to be corrected', async () => {
    const buyer = await addBuyer(exchange, '2');
    const purchase = await buyer.receivePurchase('100');
    await buyer.getRefund(purchase, '5');
    const request = await buyer.ask([purchase]);
    expect(request).toMatchObject({ amount: '202', lines: [{ paid: '212', refunded: '10' }] });

    await buyer.getRefund(purchase, '10');
    expect((await expectConsoleRefusal(issue(request), 'CONFLICT')).message).toContain('182');
    const issued = await issue(await buyer.latest());
    expect(issued).toMatchObject({ amount: '182', refundedSince: '0' });
    expect(await queued('CORRECT', request.number)).toEqual([]);

    await buyer.getRefund(purchase, '1');
    expect(await buyer.latest()).toMatchObject({ amount: '182', refundedSince: '2' });
    expect(await queued('CORRECT', request.number)).toEqual([request.id]);
    await operator.invoices.void.mutate({ id: request.id, reason: 'Refund', reissue: true });
    expect(await queued('CORRECT', request.number)).toEqual([]);
    expect(await buyer.uninvoiced()).toEqual([]);
    expect((await buyer.api.invoices({})).content).toMatchObject([
      { status: 'REQUESTED', amount: '180', details: PERSON },
      { status: 'VOIDED', amount: '182' },
    ]);
    expect(await buyer.cny()).toBe('9820');
  });

  test("a delivery's fee leaves the invoice when the delivery ends unsent", async () => {
    const buyer = await addBuyer(exchange, '2');
    const [early, late] = [
      await buyer.purchase('10', { ships: true }),
      await buyer.purchase('20', { ships: true }),
    ];
    const request = await buyer.ask([early, late]);
    expect(request.amount).toBe('84');
    await buyer.api.cancelShipment({ id: early.shipmentId });
    expect(await issue(await buyer.latest())).toMatchObject({ amount: '72' });
    expect(await queued('CORRECT', request.number)).toEqual([]);

    await buyer.api.cancelShipment({ id: late.shipmentId });
    expect(await buyer.latest()).toMatchObject({ amount: '72', refundedSince: '12' });
    expect(await queued('CORRECT', request.number)).toEqual([request.id]);
  });

  test('only the sum is rounded to the fen', async () => {
    const buyer = await addBuyer(exchange, '0.0045');
    const purchases = [await buyer.purchase('1'), await buyer.purchase('1'), await buyer.purchase('2')];
    await expectRefusal(buyer.ask(purchases.slice(0, 1)), 'CONFLICT');
    expect((await buyer.ask(purchases)).amount).toBe('0.02');
  });

  test("another's purchase, an empty one and one without VAT are not invoiced", async () => {
    const [buyer, stranger] = await Promise.all([addBuyer(exchange), addBuyer(exchange)]);
    const [taxed, empty] = [await buyer.purchase('10'), await buyer.purchase('10', { limit: '1' })];
    await operator.catalogue.saveSettings.mutate({ pricesIncludeVat: false });
    onTestFinished(() => operator.catalogue.saveSettings.mutate({ pricesIncludeVat: true }));
    const untaxed = await buyer.purchase('10');

    await expectRefusal(stranger.ask([taxed]), 'NOT_FOUND');
    await expectRefusal(buyer.ask([taxed, empty]), 'CONFLICT');
    expect((await expectRefusal(buyer.ask([taxed, untaxed]), 'CONFLICT')).message).toContain('without VAT');
    expect(await buyer.uninvoiced()).toEqual([taxed.id]);
    expect((await buyer.ask([taxed])).amount).toBe('11.3');
  });

  test('the file is a PDF or an image, and a number is recorded once', async () => {
    const buyer = await addBuyer(exchange);
    const [first, second] = [
      await buyer.ask([await buyer.purchase('1')]),
      await buyer.ask([await buyer.purchase('1')]),
    ];
    const page = new File(['<html><body>Not an invoice</body></html>'], 'invoice.pdf', {
      type: 'application/pdf',
    });
    expect((await expectConsoleRefusal(issue(first, { file: page }), 'VALIDATION')).fields).toHaveProperty(
      'file',
    );
    const { invoiceNumber } = await issue(first, { file: await photoFile() });
    expect((await buyer.api.invoiceFile(first)).type).toMatch(/^image\//);
    const twice = await expectConsoleRefusal(
      issue(second, { invoiceNumber: known(invoiceNumber) }),
      'VALIDATION',
    );
    expect(twice.message).toContain(first.number);
  });

  test("the seller's details are public once an operator saves them", async () => {
    const seller = { name: 'Acme (demo)', taxNumber: COMPANY.taxNumber, address: 'Dock 3', phone: '' };
    await operator.invoices.saveSeller.mutate(seller);
    expect(await exchange.api.seller()).toEqual(seller);
  });
});

test("an invoice's file outlives the purge of unused uploads, and a refused one does not", async () => {
  const exchange = await openExchange();
  await exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 });
  const [buyer, operator] = [await addBuyer(exchange), await addOperator(exchange)];
  const request = await buyer.ask([await buyer.purchase('1')]);
  await expectConsoleRefusal(issueBy(operator, request, { amount: '5' }), 'CONFLICT');
  await issueBy(operator, request);

  const { services } = exchange.running();
  await purgeUnusedUploads(services);
  await exchange.api.sandboxClock({ advanceSeconds: (LIMITS.unusedImageDays - 1) * 86_400 });
  await buyer.api.unreadNotifications();
  await exchange.api.sandboxClock({ advanceSeconds: 2 * 86_400 });
  await purgeUnusedUploads(services);
  expect(readdirSync(join(exchange.dataDir, 'uploads'))).toHaveLength(1);
  expect(await (await buyer.api.invoiceFile(request)).text()).toBe(PDF);
});

test('the overview times an invoice to correct from when it became too high', async () => {
  const exchange = await openExchange();
  await exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 });
  await exchange.api.sandboxWarehouseTerms({ deliveryFee: '12' });
  const operator = await addOperator(exchange);
  async function minutesWaitedAfter(minutes: number) {
    await exchange.api.sandboxClock({ advanceSeconds: minutes * 60 });
    const { invoices } = await operator.overview.waits.query();
    return invoices === null ? null : Math.floor(invoices / 60_000);
  }
  const buyer = await addBuyer(exchange, '2');
  const [received, unsent] = [
    await buyer.receivePurchase('100'),
    await buyer.purchase('10', { ships: true }),
  ];
  await buyer.getRefund(received, '5');
  const request = await buyer.ask([received, unsent]);
  expect(await minutesWaitedAfter(5)).toBe(5);
  await issueBy(operator, request);
  expect(await minutesWaitedAfter(5)).toBeNull();

  await buyer.getRefund(received, '1');
  expect(await minutesWaitedAfter(3)).toBe(3);
  await operator.invoices.void.mutate({ id: request.id, reason: 'Refund', reissue: true });
  await issueBy(operator, await buyer.latest());
  await buyer.api.cancelShipment({ id: unsent.shipmentId });
  expect(await minutesWaitedAfter(2)).toBe(2);
});
