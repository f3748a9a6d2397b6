import { expect, type Page } from '@playwright/test';
import { fillFields, press } from './accounts';
import type { TestExchange, TestMember } from './fixtures';

// Steps through the warehouse's screens, in English.

export const FUND_PASSWORD = 'fund-password';

/** A member who can ask for delivery. CNY must exist. */
export async function addCustomer(exchange: TestExchange, username: string): Promise<TestMember> {
  const member = await exchange.addMember({
    username,
    fundPassword: FUND_PASSWORD,
    balances: { CNY: '1000' },
  });
  await member.api.addPostalAddress({
    recipient: '王工 (demo)',
    phone: '13800138000',
    province: '广东省',
    city: '深圳市',
    district: '福田区',
    detail: '示例路 1 号',
  });
  return member;
}

/** For `visit`'s `prepare`: signs a new operator in to the console. */
export function asOperator(exchange: TestExchange, name = 'keeper') {
  return async (page: Page) => {
    const operator = JSON.stringify(await exchange.api.sandboxOperator({ name }));
    await page.addInitScript((stored) => localStorage.setItem('OPERATOR', stored), operator);
  };
}

export async function closeDialog(page: Page) {
  await press(page.getByRole('dialog'), 'Close');
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

async function submitDialog(page: Page, fields: Record<string, string>, button: string) {
  await fillFields(page.getByRole('dialog'), fields);
  await press(page.getByRole('dialog'), button);
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

const rowOf = (page: Page, text: string) => page.getByRole('row').filter({ hasText: text });

/** Announces one line of grade B. It ends with the label open. */
export async function consign(
  page: Page,
  line: { mpn: string; maker: string; pieces: string; dateCode: string },
) {
  await page.goto('/uc/recharge?tab=parts');
  await fillFields(page, {
    'Part number, line 1': line.mpn,
    'Manufacturer, line 1': line.maker,
    'Pieces, line 1': line.pieces,
    'Date code, line 1': line.dateCode,
  });
  await press(page, 'Announce and get the label');
  await expect(page.getByRole('dialog', { name: 'Consignment label' })).toContainText('1 line');
}

export async function approveProposal(desk: Page, mpn: string) {
  await desk.goto('/operator/proposals');
  await press(rowOf(desk, mpn), 'Add to catalogue');
  await submitDialog(desk, {}, 'Add to catalogue');
}

export async function receiveParcel(desk: Page, mpn: string, fields: Record<string, string> = {}) {
  await desk.goto('/operator/receiving');
  await press(rowOf(desk, mpn), 'Count in');
  await submitDialog(desk, fields, 'Count in');
}

export async function inspect(desk: Page, mpn: string, fields: Record<string, string> = {}, photo?: Buffer) {
  await desk.goto('/operator/receiving');
  await desk.getByText('To inspect').click();
  await press(rowOf(desk, mpn), 'Inspect');
  if (photo) {
    await desk
      .locator('input[type=file]')
      .setInputFiles({ name: 'lot.png', mimeType: 'image/png', buffer: photo });
    await expect(desk.getByAltText('Inspection photo 1')).toBeVisible();
  }
  await submitDialog(desk, fields, 'Record the inspection');
}

/** On the delivery form, with its parts chosen. It ends on the new delivery's page. */
export async function requestDelivery(page: Page) {
  await fillFields(page, { 'Fund password': FUND_PASSWORD });
  await press(page, 'Request delivery');
  await expect(page.getByText('Awaiting review', { exact: true })).toBeVisible();
}

/** Approves, picks and sends the one shipment that is in review. */
export async function ship(desk: Page, trackingNumber: string) {
  await desk.goto('/operator/shipments');
  await press(desk, 'Approve');
  await expect(desk.getByText('No delivery is here')).toBeVisible();
  await desk.getByText('To ship', { exact: true }).click();
  await press(desk, 'Start picking');
  await press(desk, 'Ship');
  await submitDialog(desk, { Carrier: 'SF Express', 'Tracking number': trackingNumber }, 'Ship');
}

export async function openPackingList(page: Page) {
  await press(page, 'Packing list');
  return page.getByRole('dialog', { name: 'Packing list' });
}

export async function quarantine(desk: Page, dateCode: string, reason: string) {
  await desk.goto('/operator/lots');
  await press(rowOf(desk, dateCode), 'Quarantine');
  await submitDialog(desk, { 'Reason (the member sees it)': reason }, 'Quarantine');
}
