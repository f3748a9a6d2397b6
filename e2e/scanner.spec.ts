import { randomUUID } from 'node:crypto';
import { fillFields, press } from './support/accounts';
import { expectAccessible, toastOf } from './support/checks';
import { asOperator, submitDialog } from './support/console';
import { expect, test } from './support/fixtures';
import { reelLabel, scan, scanOutcome, tabTo } from './support/scanner';
import { addCustomer, FUND_PASSWORD } from './support/warehouse';

const PART = { manufacturer: 'Acme', grade: 'B', dateCode: '2412' } as const;

test('a consignment is taken in and a delivery picked with no mouse', async ({
  exchange,
  visit,
  problems,
}) => {
  problems.allow(/status of 40[04]/);
  await exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 });
  const { api } = await addCustomer(exchange, 'consignor');
  const lines = [
    { ...PART, mpn: 'NE555DR', quantity: '5000' },
    { ...PART, mpn: 'SS54', quantity: '100' },
  ];
  const { number } = await api.consign({ lines, requestId: randomUUID() });
  const desk = await visit('/operator/consignments', {
    prepare: asOperator(exchange, 'operator', ['WAREHOUSE']),
  });
  const dialog = desk.getByRole('dialog');
  await expect(desk.getByRole('link', { name: number })).toBeVisible();
  await scan(desk, number);
  await expect(desk.getByRole('row', { name: /SS54/ })).toBeVisible();
  await expect(desk.getByRole('button', { name: 'Change', exact: true }).first()).toBeInViewport({
    ratio: 1,
  });

  for (const lotCode of ['K1', 'K1']) await scan(desk, reelLabel('NE555DR', 2500, '2412', lotCode));
  await expect(scanOutcome(desk)).toContainText(/5,000 of 5,000.*scanned before/);
  await desk.keyboard.press('F4');
  for (const lotCode of ['K2', 'K3']) await scan(desk, reelLabel('NE555DR', 2500, '2412', lotCode));
  await expect(scanOutcome(desk)).toContainText(/7,500 of 5,000.*More than announced/);
  await desk.keyboard.press('F4');
  await scan(desk, '{pbn:PICK1,on:SO1,pc:C1,pm:LM358,qty:5}');
  await scan(desk, 'ss54');
  await expect(scanOutcome(desk)).toContainText('SS54 · 100 of 100');
  await expect(desk.getByText(`LM358 is not in consignment ${number}`)).toBeVisible();
  await desk.keyboard.press('F2');
  await expect(dialog.getByLabel('Pieces counted')).toBeFocused();
  await scan(desk, '90');
  await expect(scanOutcome(desk)).toContainText('SS54 · 90 of 100');
  await expectAccessible(desk);

  for (const step of ['Approve parts', 'Count all', 'Accept all']) {
    await tabTo(desk, step);
    await expect(dialog.getByRole('button', { name: step })).toBeDisabled();
    if (step === 'Accept all') {
      await expect(dialog.getByLabel('Bin')).toBeFocused();
      await desk.keyboard.press('Tab');
    }
    await expect(dialog.getByRole('checkbox')).toBeFocused();
    await desk.keyboard.press('Space');
    await tabTo(desk, step);
    await expect(dialog).toHaveCount(0);
  }
  await tabTo(desk, 'Print lot labels');
  await expect(dialog.getByRole('article')).toContainText([/NE555DRL000001.*K1, K2/, /SS54L000002/]);
  const lots = await api.lots({});
  expect(lots.map(({ quantity }) => quantity)).toEqual(['5000', '90']);

  const shipment = await api.requestShipment({
    items: [{ unit: 'SS54-B', quantity: '40' }],
    addressId: (await api.postalAddresses())[0]?.id ?? '',
    fundPassword: FUND_PASSWORD,
    requestId: randomUUID(),
  });
  await desk.goto('/operator/shipments');
  await press(desk, 'Approve');
  await expect(toastOf(desk, /./)).toBeVisible();
  await desk.reload();
  await expect(desk.getByRole('textbox', { name: 'Scan' })).toBeFocused();
  await scan(desk, shipment.number);
  await expect(desk.getByRole('region', { name: 'Next' })).toContainText('L000002');
  await scan(desk, 'L000001');
  await expect(scanOutcome(desk)).toContainText('Put it back');
  await scan(desk, 'L000002');
  await expect(scanOutcome(desk)).toContainText('Right lot. Take 40');
  await tabTo(desk, 'Ship', 'Shift+Tab');
  await expect(dialog.getByLabel('Carrier')).toBeFocused();
  await desk.keyboard.type('Post');
  await desk.keyboard.press('Tab');
  await scan(desk, 'SF100');
  await expect(desk.getByText('Shipped', { exact: true })).toBeVisible();
});

test('a write-off is compensated, a bin is counted, and the holder sees both', async ({
  exchange,
  visit,
}) => {
  await exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 });
  const [consignor, buyer] = await Promise.all([
    addCustomer(exchange, 'consignor'),
    addCustomer(exchange, 'buyer'),
  ]);
  const lot = { ...PART, memberId: consignor.id, mpn: 'SS54', quantity: '100', bin: 'A-1' };
  const { symbol } = await exchange.api.sandboxLot(lot);
  const order = { symbol, type: 'LIMIT_PRICE', price: '2', amount: '80' } as const;
  await consignor.api.addOrder({ ...order, direction: 'SELL' });
  await buyer.api.addOrder({ ...order, direction: 'BUY' });

  const desk = await visit('/operator/lots', { prepare: asOperator(exchange) });
  await expect(desk.getByRole('button', { name: 'Quarantine' })).toBeInViewport({ ratio: 1 });
  await press(desk, 'Correct');
  await desk.getByRole('menuitem', { name: 'Write off some' }).click();
  await fillFields(desk, { 'Pieces to write off': '30', 'Reason (the member sees it)': 'Crushed' });
  await expect(desk.getByRole('table', { name: 'Who is affected' })).toContainText('buyer8010');
  await press(desk.getByRole('dialog'), 'Write off some');
  await press(desk, 'Pay ¥20.00');
  await press(desk, 'Confirm');
  await expect(desk.getByRole('row', { name: /buyer/ })).toContainText('¥20.00, by operator');

  await desk.goto('/operator/stock-take');
  await desk.getByRole('link', { name: /A-1/ }).click();
  await expect(desk.getByText('0 of 1 counted')).toBeVisible();
  await scan(desk, 'L000001');
  await expect(desk.getByLabel('Count of L000001')).toBeFocused();
  await scan(desk, '65');
  await expect(scanOutcome(desk)).toContainText('65 counted, 70 in the records');
  await tabTo(desk, 'Review and record');
  await expect(desk.getByRole('dialog')).toContainText('L000001: 70 → 65');
  await submitDialog(desk);
  await expect(desk.getByRole('table', { name: 'Past stock-takes' })).toContainText('A-1');

  const page = await visit('/uc/money', { member: buyer });
  await expect(page.getByRole('table', { name: 'Corrections' })).toContainText(
    /Lost: 5.*Lost: 10¥20.00.*Crushed/,
  );
});
