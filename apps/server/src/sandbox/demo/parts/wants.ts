import type { WantLine } from '@partbook/contracts';
import { readRestriction } from '../../../modules/accounts/members/restrictions';
import { addWants } from '../../../modules/parts/wants/add-wants';
import { isOpenAt } from '../../../modules/parts/wants/open-wants';
import type { Services } from '../../../modules/services';
import { fromYuan } from '../currency';
import { DEMO_PARTS } from './books';

/** Demo data. The part numbers are real, and the demand is invented. */
const OUTSIDE_THE_CATALOGUE: WantLine[] = [
  { mpn: 'STM32H743VIT6', manufacturer: 'STMicroelectronics', quantity: 250, targetPrice: '42' },
  { mpn: 'TPS54331DR', manufacturer: 'Texas Instruments', quantity: 2500, minDateCode: '23+' },
  { mpn: 'RP2040', quantity: 500, targetPrice: '5.2' },
  { value: '22uF 25V X5R', package: '1206', quantity: 4000, targetPrice: '0.18' },
];

/** Each buyer asks for a shorter list than the one before. Wants expire, so a later start renews them. */
export async function addDemoWants(services: Services, buyerIds: number[]): Promise<void> {
  const now = services.clock.now();
  const unsupplied = DEMO_PARTS.filter(({ supply }) => supply === 'wanted').map(
    ({ mpn, manufacturer, packSize, price }) => ({
      mpn,
      manufacturer,
      quantity: packSize,
      targetPrice: price,
    }),
  );
  const lines = [...unsupplied, ...OUTSIDE_THE_CATALOGUE].map((line: WantLine) => ({
    ...line,
    targetPrice: line.targetPrice && fromYuan(line.targetPrice, services.views.currency),
  }));
  for (const [turn, memberId] of buyerIds.entries()) {
    const isAsking = await services.database.prisma.want.findFirst({ where: { memberId, ...isOpenAt(now) } });
    if (isAsking || (await readRestriction(services, memberId, 'askForParts'))) continue;
    const share = lines.slice(0, Math.ceil(lines.length / (turn + 1)));
    await addWants(services, memberId, { lines: share, requestId: `demo-${now}` });
  }
}
