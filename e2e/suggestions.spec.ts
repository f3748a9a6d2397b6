import { press } from './support/accounts';
import { expectAccessible, expectNoSidewaysScroll } from './support/checks';
import { expect, PHONE, test } from './support/fixtures';
import { offer, paste, rowOf, totalsOf } from './support/quotes';

const HEADER = 'Designator,Value,Footprint,Quantity';

test('a buyer changes one suggestion and accepts the rest, and their next BOM remembers', async ({
  exchange,
  visit,
}) => {
  await exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 });
  await offer(exchange, 'CL10B104KO8NNNC', 1000, '0.01');
  await offer(exchange, 'CC0603KRX7R9BB104', 1000, '0.02');
  await offer(exchange, 'RC0402FR-0710KL', 1000, '0.03');
  const member = await exchange.addMember();

  const page = await visit('/bom', { member });
  await paste(page, `${HEADER}\nC1,100n,C_0603_1608Metric,100\nR1,10k 5%,RESC1005X40,100\nD1,Red,LED_0603,1`);
  const summary = page.getByRole('region', { name: 'Summary of the quote' });
  await expect(summary).toContainText(/0 Ready.*2 To confirm.*1 Not available/);
  await expect(rowOf(page, '100n')).toContainText('No voltage or dielectric given; this is 16 V X7R');
  await expect(rowOf(page, '10k 5%')).toContainText('Asked for ±5%; this is ±1%');
  await expectAccessible(page);

  await press(rowOf(page, '100n'), 'Change');
  const remembering = page.waitForResponse('**/bom/choices');
  await page.getByRole('button', { name: /^CC0603KRX7R9BB104/ }).click();
  await remembering;
  await press(page, 'Accept 1 value match');
  await expect(summary).toContainText(/2 Ready.*0 To confirm/);
  await expect(totalsOf(page)).toContainText('¥5.00');

  const phone = await visit('/bom', { member, viewport: PHONE });
  await paste(phone, `${HEADER}\nC5,0.1uF,0603,50`);
  await expect(rowOf(phone, '0.1uF')).toContainText(/CC0603KRX7R9BB104.*Your earlier choice/);
  await expect(totalsOf(phone)).toContainText('Lines left out: 1');
  await expectNoSidewaysScroll(phone);
});
