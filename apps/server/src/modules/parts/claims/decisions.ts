import { canonicalDecimal, type Claim, type ClaimRefund, type RefundBounds } from '@partbook/contracts';
import { refundBounds, type Shares } from '../../../core/claims/refund';
import { readClaimsOnLots } from '../../../mappers/claims';
import { readFamily } from '../../../mappers/corrections';
import type { Services } from '../../services';
import { formatCurrency } from '../warehouse/format-currency';
import { presentClaim, readClaim } from './present';
import { readRefundBasis } from './refund-basis';

interface Decision {
  id: number;
  operator: string;
}

export interface RefundTerms {
  /** In pieces and smallest units, for `refundLimits`. */
  bounds: RefundBounds<string>;
  /** The currency's decimals. */
  scale: number;
  /** The consignor's balance, frozen funds included. */
  consignorBalance: string;
}

export async function readRefundTerms(services: Services, id: number): Promise<RefundTerms> {
  const { prisma } = services.database;
  const claim = await readClaim(services, id);
  const basis = await readRefundBasis(prisma, claim);
  const claims = await readClaimsOnLots(prisma, await readFamily(prisma, claim.lotId));
  const bounds = refundBounds(basis, claims, claim);
  const { available = '0', frozen = '0' } =
    (await prisma.balance.findFirst({
      where: { memberId: claim.consignorId, unit: services.views.currency },
    })) ?? {};
  return {
    bounds: {
      bought: String(bounds.bought),
      paid: String(bounds.paid),
      refundable: String(bounds.refundable),
      delivered: String(bounds.delivered),
      received: String(bounds.received),
      chargeable: String(bounds.chargeable),
    },
    scale: services.views.asset(services.views.currency).scale,
    consignorBalance: formatCurrency(services, BigInt(available) + BigInt(frozen)),
  };
}

/** Repeating a `requestId` gives the first refund. */
export async function refundClaim(
  services: Services,
  { requestId, ...refund }: Decision & ClaimRefund & { shares?: Shares; requestId: string },
): Promise<Claim> {
  const { id, operator, payer, quantity, amount, reason } = refund;
  const claim = await readClaim(services, id);
  const { mpn, dateCode } = await presentClaim(services, claim);
  const basis = await readRefundBasis(services.database.prisma, claim);
  const contents = [id, payer, quantity, amount && canonicalDecimal(amount), reason];
  const once = await services.commands.sendOnce(
    'refundClaim',
    { ...refund, part: mpn, dateCode, basis },
    { scope: `refund:${operator}`, id: requestId, contents },
  );
  return presentClaim(services, once.repeated ? await readClaim(services, id) : once.value);
}

export async function refuseClaim(
  services: Services,
  refusal: Decision & { reason: string },
): Promise<Claim> {
  const { mpn } = await presentClaim(services, await readClaim(services, refusal.id));
  return presentClaim(services, await services.commands.send('refuseClaim', { ...refusal, part: mpn }));
}
