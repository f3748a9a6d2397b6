import {
  DAY_MS,
  translate,
  WITHDRAWAL_STATUS,
  type Claim,
  type ClaimAllowance,
  type DeliveredLot,
  type Language,
  type NewClaim,
} from '@partbook/contracts';
import { allowanceOf, type Delivery } from '../../../core/claims/claims';
import { readClaimsOnLots } from '../../../mappers/claims';
import { readFamily } from '../../../mappers/corrections';
import { AppError } from '../../../platform/app-error';
import type { Services } from '../../services';
import { requireImages } from '../../site/uploads/uploads';
import { WAREHOUSE_SETTINGS } from '../warehouse/settings';
import { formatCurrency } from '../warehouse/format-currency';
import { readBought } from './lot-fills';
import { presentClaim, readClaim } from './present';

async function readDelivery(
  { database: { prisma }, settings }: Services,
  memberId: number,
  named: DeliveredLot,
): Promise<{ delivery: Delivery; paid: bigint; family: number[] }> {
  const [shipmentId, lotId] = [Number(named.shipmentId), Number(named.lotId)];
  const shipment = await prisma.shipment.findFirst({ where: { id: shipmentId, memberId } });
  const item = shipment && (await prisma.shipmentItem.findFirst({ where: { shipmentId, lotId } }));
  if (!shipment || !item) throw new AppError('NOT_FOUND');
  if (shipment.status !== WITHDRAWAL_STATUS.SUCCEEDED) {
    throw new AppError('CONFLICT', { message: { key: 'claimNotDelivered' } });
  }

  const { consignorId } = await prisma.lot.findUniqueOrThrow({ where: { id: lotId } });
  const { claimDays } = await settings.read(WAREHOUSE_SETTINGS);
  const family = await readFamily(prisma, lotId);
  const { pieces, paid } = await readBought(prisma, family, memberId);
  // Sending is a shipment's last change.
  const deadline = Number(shipment.updatedTime) + claimDays * DAY_MS;
  const pieceCounts = { delivered: item.quantity, bought: String(pieces) };
  return { delivery: { memberId, shipmentId, lotId, consignorId, deadline, ...pieceCounts }, paid, family };
}

export async function readAllowance(
  services: Services,
  memberId: number,
  named: DeliveredLot,
  language: Language,
): Promise<ClaimAllowance> {
  const { delivery, paid, family } = await readDelivery(services, memberId, named);
  const claims = await readClaimsOnLots(services.database.prisma, family);
  const { quantity, barrier } = allowanceOf(delivery, claims, services.clock.now());
  const bought = BigInt(delivery.bought);
  return {
    quantity: String(quantity),
    averagePrice: bought === 0n ? null : formatCurrency(services, paid / bought),
    message: barrier && translate(barrier, language),
  };
}

export async function reportClaim(services: Services, memberId: number, request: NewClaim): Promise<Claim> {
  const { shipmentId, lotId, quantity, description, requestId } = request;
  const photos = [...new Set(request.photos)];
  const { delivery } = await readDelivery(services, memberId, request);
  for (const photo of photos) await requireImages(services, { memberId }, { photos: photo });

  const once = await services.commands.sendOnce(
    'reportClaim',
    { ...delivery, quantity, description, photos },
    {
      scope: `claim:${memberId}`,
      id: requestId,
      contents: [shipmentId, lotId, quantity, description, photos],
    },
  );
  return presentClaim(
    services,
    once.repeated ? await readClaim(services, Number(once.subjectId)) : once.value,
  );
}
