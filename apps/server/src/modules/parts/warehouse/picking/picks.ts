import { lotNumber, readLotNumber, shipmentNumber, WITHDRAWAL_STATUS } from '@partbook/contracts';
import type { ShipmentRecord } from '../../../../core/inventory/records';
import { AppError, invalidField } from '../../../../platform/app-error';
import { isUniqueViolation } from '../../../../platform/database/database';
import type { Services } from '../../../services';
import { readShipment } from '../shipments';
import { readPickedLots } from './shipment-queue';

export interface LotScan {
  lotId: string;
  /** Who had scanned it already, if anybody. */
  pickedBefore: string | null;
}

/** Checks a lot's label against an approved shipment. The first scan starts the picking. */
export async function scanLot(
  services: Services,
  { id, text }: { id: string; text: string },
  operator: string,
): Promise<LotScan> {
  const shipment = await readShipment(services, null, Number(id));
  if (!shipment.open) throw new AppError('CONFLICT', { message: { key: 'alreadyDecided' } });
  if (shipment.status !== WITHDRAWAL_STATUS.TRANSFERRING)
    throw new AppError('CONFLICT', { message: { key: 'shipmentNotApproved' } });
  const lotId = readLotNumber(text);
  if (lotId === null) throw invalidField('text', { key: 'notALotLabel' });
  if (!shipment.items.some((item) => item.lotId === lotId)) throw await wrongLot(services, shipment, lotId);
  if (shipment.picker === null) await startPicking(services, shipment, operator);

  const { pickedLot } = services.database.prisma;
  const key = { shipmentId: shipment.id, lotId };
  try {
    await pickedLot.create({ data: { ...key, operator, time: services.clock.now() } });
    return { lotId: String(lotId), pickedBefore: null };
  } catch (error) {
    if (!isUniqueViolation(error)) throw error;
    const earlier = await pickedLot.findUniqueOrThrow({ where: { shipmentId_lotId: key } });
    return { lotId: String(lotId), pickedBefore: earlier.operator };
  }
}

/** A colleague may help with a shipment, or finish it: the scans keep a lot from being packed twice. */
async function startPicking({ commands }: Services, { id }: ShipmentRecord, operator: string): Promise<void> {
  try {
    await commands.send('pickShipment', { id, operator });
  } catch (error) {
    if (!(error instanceof AppError && error.text.key === 'shipmentBeingPicked')) throw error;
  }
}

async function wrongLot(services: Services, shipment: ShipmentRecord, lotId: number): Promise<AppError> {
  const scanned = await services.database.prisma.lot.findUnique({ where: { id: lotId } });
  const wanted = (await unpickedItems(services, shipment)).find(({ unit }) => unit === scanned?.unit);
  const values = { lot: lotNumber(lotId), number: shipmentNumber(shipment.id) };
  return invalidField(
    'text',
    wanted
      ? { key: 'wrongLotOfPart', values: { ...values, wanted: lotNumber(wanted.lotId) } }
      : { key: 'wrongLot', values },
  );
}

async function unpickedItems(services: Services, shipment: ShipmentRecord): Promise<ShipmentRecord['items']> {
  const picked = new Set(await readPickedLots(services, shipment.id));
  return shipment.items.filter(({ lotId }) => !picked.has(String(lotId)));
}

/** A warehouse with no scanner scans nothing. But once one lot of a shipment is scanned, they all must be. */
export async function requireScansComplete(services: Services, id: number): Promise<void> {
  const shipment = await readShipment(services, null, id);
  const count = (await unpickedItems(services, shipment)).length;
  if (shipment.open && count > 0 && count < shipment.items.length)
    throw new AppError('OUT_OF_LIMITS', { message: { key: 'lotsNotPicked', values: { count } } });
}
