import { CURRENCY_DECIMALS, pow10, type CorrectionShare } from '@partbook/contracts';
import { stillLost } from '../../../core/inventory/corrections';
import { divideUp } from '../../../core/money';
import { readFamily, readShares } from '../../../mappers/corrections';
import { AppError } from '../../../platform/app-error';
import { mapInSlices } from '../../../platform/time-slices';
import { Tally } from '../../shared/tally';
import type { Services } from '../../services';
import { scanLotFills } from '../claims/lot-fills';
import { formatCurrency } from '../warehouse/format-currency';
import { readLot } from './lots';
import { readUsernames } from './pieces';
import { presentShare } from './present';

interface Loss extends CorrectionShare {
  memberId: number;
  username: string;
  isConsignor: boolean;
  /** Lost and not given back. */
  pieces: string;
  isOpen: boolean;
  /** What those pieces cost the member on average. Null for the consignor, and where no price is recorded. */
  cost: string | null;
  compensatedBy: string | null;
}

export interface Losses {
  losses: Loss[];
  /** Of the lot's family. */
  lastPrice: string | null;
  /** It is from before compensation was recorded, so a ledger adjustment may have paid for it. */
  isFromEarlierVersion: boolean;
}

/** Who lost how many in a correction, and what they have been paid. */
export async function readLosses(services: Services, correctionId: number): Promise<Losses> {
  const { prisma } = services.database;
  const correction = await prisma.correction.findUnique({ where: { id: correctionId } });
  if (!correction || correction.lotId === null) throw new AppError('NOT_FOUND');
  const { id: lotId, consignorId } = await readLot(services, Number(correction.lotId));
  const shares = (await readShares(prisma, { correctionId })).filter(({ lost }) => lost > 0n);
  const usernames = await readUsernames(
    services,
    shares.map(({ memberId }) => memberId),
  );

  const [bought, spent] = [new Tally(), new Tally()];
  let lastPrice: bigint | null = null;
  for await (const fills of scanLotFills(prisma, await readFamily(prisma, lotId))) {
    for (const { buyerId, quantity, paid, time } of fills) {
      lastPrice = paid / quantity;
      if (time > correction.time) continue;
      bought.add(String(buyerId), quantity);
      spent.add(String(buyerId), paid);
    }
  }

  const cent = pow10(Math.max(0, services.views.asset(services.views.currency).scale - CURRENCY_DECIMALS));
  const losses = await mapInSlices(shares, (share): Loss => {
    const { memberId, open, compensatedBy } = share;
    const key = String(memberId);
    const isConsignor = memberId === consignorId;
    const isPriced = !isConsignor && bought.get(key) > 0n;
    const cents = isPriced ? divideUp(spent.get(key) * stillLost(share), bought.get(key) * cent) : null;
    return {
      ...presentShare(services, share),
      memberId,
      username: usernames[key] ?? '',
      isConsignor,
      pieces: String(stillLost(share)),
      isOpen: open,
      cost: cents === null ? null : formatCurrency(services, cents * cent),
      compensatedBy,
    };
  });
  return {
    losses,
    lastPrice: lastPrice === null ? null : formatCurrency(services, lastPrice),
    isFromEarlierVersion: correction.operator === null,
  };
}
