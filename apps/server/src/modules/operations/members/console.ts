import { formatUnits, pageQuerySchema, reasonSchema, searchQuerySchema } from '@partbook/contracts';
import * as z from 'zod';
import { memberRow, readMember } from '../../accounts/members/members';
import { createPasswordResetLink, createRegistrationLink } from '../../accounts/security/links';
import { requireMemberTotp, resetMemberTotp } from '../../accounts/security/member-totp';
import { verifiedName } from '../../accounts/verification/verification';
import { listFinanceRecords } from '../../funding/records/records';
import { scanMemberBalances } from '../../funding/wallets/wallets';
import type { Services } from '../../services';
import { requireApproval } from '../../shared/console/approval';
import { operatorProcedure, router } from '../../shared/console/trpc';
import { setSuspended } from '../../trading/orders/suspension';
import { searchMembers } from './search';

const memberInput = z.object({ memberId: z.int32() });

type Holding = Record<'unit' | 'available' | 'frozen' | 'toReleased' | 'debt', string>;

async function readHoldings(services: Services, memberId: number): Promise<Holding[]> {
  const holdings: Holding[] = [];
  for await (const balances of scanMemberBalances(services, memberId)) {
    for (const { unit, available, frozen, toReleased, debt } of balances) {
      if (available + frozen + toReleased + debt === 0n) continue;
      const { scale } = services.views.asset(unit);
      holdings.push({
        unit,
        available: formatUnits(available, scale),
        frozen: formatUnits(frozen, scale),
        toReleased: formatUnits(toReleased, scale),
        debt: formatUnits(debt, scale),
      });
    }
  }
  return holdings;
}

export const memberRouter = router({
  search: operatorProcedure
    .input(searchQuerySchema)
    .query(({ ctx, input }) => searchMembers(ctx.services, input)),
  read: operatorProcedure.input(memberInput).query(async ({ ctx: { services }, input: { memberId } }) => ({
    ...(await readMember(services, memberId)),
    verifiedName: await verifiedName(services, memberId),
    holdings: await readHoldings(services, memberId),
  })),
  /** All that a warehouse worker needs to know of a member. */
  standing: operatorProcedure.input(memberInput).query(async ({ ctx, input }) => {
    const { username, suspended } = await readMember(ctx.services, input.memberId);
    return { username, suspended };
  }),
  ledger: operatorProcedure
    .input(pageQuerySchema.extend(memberInput.shape))
    .query(({ ctx, input: { memberId, ...page } }) => listFinanceRecords(ctx.services, memberId, page)),
  /** The reason is for the action log. */
  setSuspended: operatorProcedure
    .input(memberInput.extend({ suspended: z.boolean(), reason: reasonSchema }))
    .mutation(async ({ ctx: { services }, input: { memberId, suspended } }) => {
      await memberRow(services, memberId);
      await setSuspended(services, memberId, suspended);
    }),
  resetTotp: operatorProcedure
    .input(memberInput)
    .mutation(async ({ ctx: { services, approved }, input: { memberId } }) => {
      await requireMemberTotp(services, memberId);
      await requireApproval(services.database.prisma, approved);
      await resetMemberTotp(services, memberId);
    }),
  createResetLink: operatorProcedure
    .input(memberInput)
    .mutation(async ({ ctx: { services, approved }, input: { memberId } }) => {
      await memberRow(services, memberId);
      await requireApproval(services.database.prisma, approved);
      return createPasswordResetLink(services, memberId);
    }),
  createRegistrationLink: operatorProcedure.mutation(({ ctx }) => createRegistrationLink(ctx.services)),
});
