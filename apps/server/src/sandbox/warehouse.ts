import { sandboxWarehouseEndpoints, type ConsignmentLine, type Count } from '@partbook/contracts';
import { findOrCreatePart } from '../modules/parts/catalogue/edit-parts';
import { ensureListing, NO_FEES } from '../modules/parts/catalogue/listings';
import { readConsignment } from '../modules/parts/warehouse/consignments';
import { traceLot } from '../modules/parts/warehouse/holdings';
import {
  acceptConsignment,
  approveConsignment,
  countConsignment,
} from '../modules/parts/warehouse/intake/whole-steps';
import { createInspectedLot } from '../modules/parts/warehouse/lots';
import { approveProposal, inspectLine, readLine, receiveLine } from '../modules/parts/warehouse/receiving';
import { WAREHOUSE_SETTINGS } from '../modules/parts/warehouse/settings';
import { presentShipment } from '../modules/parts/warehouse/shipments';
import type { Services } from '../modules/services';
import { AppError } from '../platform/app-error';
import { rowId } from '../platform/database/row-id';
import { implement, type Route } from '../platform/http/routes';

async function countIn(services: Services, count: Count): Promise<ConsignmentLine> {
  const { status, mpn, manufacturer } = await readLine(services, count.lineId);
  if (status === 'PROPOSED') await approveProposal(services, count.lineId, { mpn, manufacturer });
  return receiveLine(services, count);
}

/** Accepts what an inspector could: every piece, or of grade A every whole pack. */
async function takeIn(services: Services, id: string): Promise<void> {
  const step = { id, scope: 'ALL' } as const;
  await approveConsignment(services, step);
  await countConsignment(services, { ...step, assumesPackSizes: false });
  await acceptConsignment(services, {
    ...step,
    dateCode: 'DEMO',
    bin: '',
    packaging: '',
    brokenPackReason: '不足整包 / Not a whole pack',
  });
}

export function sandboxWarehouseRoutes(services: Services): Route[] {
  const { commands, database, settings } = services;
  return implement(sandboxWarehouseEndpoints, {
    async sandboxLot({ memberId, manufacturer, mpn, grade, amountStep, ...lot }) {
      const member = await database.prisma.member.findUnique({ where: { id: rowId(memberId) } });
      if (!member) throw new AppError('NOT_FOUND');
      const part = await findOrCreatePart(services, { manufacturer, mpn });
      const { unit, symbol } = await ensureListing(services, part, grade, { amountStep, fees: NO_FEES });
      const { id } = await createInspectedLot(services, { ...lot, memberId: member.id, unit });
      return { lotId: String(id), unit, symbol };
    },
    async sandboxQuarantineLot({ lotId, reason }) {
      const { id } = await commands.send('quarantineLot', { lotId: Number(lotId), reason });
      return traceLot(services, id);
    },
    async sandboxEndQuarantine({ lotId, release, reason }) {
      const { id } = await commands.send(release ? 'releaseLot' : 'writeOffLot', {
        lotId: Number(lotId),
        reason,
        operator: 'sandbox',
      });
      return traceLot(services, id);
    },
    async sandboxWarehouseTerms(terms) {
      await settings.write(WAREHOUSE_SETTINGS, terms);
      return terms;
    },
    sandboxReceive: (count) => countIn(services, count),
    sandboxInspect: (inspection) => inspectLine(services, inspection),
    async sandboxAcceptConsignment({ id }) {
      await takeIn(services, id);
      return readConsignment(services, Number(id));
    },
    sandboxReviewShipment: async ({ id, ...decision }) =>
      presentShipment(services, await commands.send('reviewShipment', { id: Number(id), ...decision })),
    sandboxSendShipment: async ({
      id,
      carrier = 'Demo Express',
      trackingNumber = `DEMO${id.padStart(8, '0')}`,
    }) =>
      presentShipment(
        services,
        await commands.send('sendShipment', { id: Number(id), carrier, trackingNumber }),
      ),
  });
}
