import {
  operatorSetupSchema,
  operatorSignInSchema,
  searchQuerySchema,
  setupLinkSchema,
  staffSchema,
} from '@partbook/contracts';
import { recordAction } from '../../shared/console/action-log';
import {
  endOperatorSession,
  openOperatorSession,
  type SignedInOperator,
} from '../../shared/console/sessions';
import { openProcedure, operatorProcedure, router, type ConsoleContext } from '../../shared/console/trpc';
import { readActions } from '../action-log/read-actions';
import { beginSetup, checkSignIn, finishSetup } from './sign-in';
import { changeRoles, disableStaff, inviteStaff, listStaff, resetStaff } from './staff';

async function admit(
  { services, address }: ConsoleContext,
  { id, name }: Pick<SignedInOperator, 'id' | 'name'>,
  action: string,
): Promise<{ name: string; token: string }> {
  const { database, clock } = services;
  await recordAction(database, { operator: name, action, input: {}, address, time: clock.now() }, 'OK');
  return { name, token: await openOperatorSession(database, id) };
}

/** The only procedures that answer without an operator's session. */
export const entranceRouter = router({
  demoSignIn: openProcedure.query(({ ctx }) => ctx.demo?.operator ?? null),
  signIn: openProcedure
    .input(operatorSignInSchema)
    .mutation(async ({ ctx, input, path }) =>
      admit(ctx, await checkSignIn(ctx.services, input, ctx.address), path),
    ),
  beginSetup: openProcedure
    .input(setupLinkSchema)
    .mutation(({ ctx, input }) => beginSetup(ctx.services, input.token)),
  finishSetup: openProcedure
    .input(operatorSetupSchema)
    .mutation(async ({ ctx, input, path }) => admit(ctx, await finishSetup(ctx.services, input), path)),
});

export const operatorRouter = router({
  me: operatorProcedure.query(({ ctx: { operator } }) => ({ name: operator.name, roles: operator.roles })),
  signOut: operatorProcedure.mutation(({ ctx }) => endOperatorSession(ctx.services.database, ctx.token)),
  actions: operatorProcedure
    .input(searchQuerySchema)
    .query(({ ctx, input }) => readActions(ctx.services, input, ctx.language)),
});

const byName = staffSchema.pick({ name: true });

export const staffRouter = router({
  list: operatorProcedure.query(({ ctx }) => listStaff(ctx.services.database)),
  add: operatorProcedure
    .input(staffSchema)
    .mutation(({ ctx, input }) => inviteStaff(ctx, input.name, input.roles)),
  setRoles: operatorProcedure
    .input(staffSchema)
    .mutation(({ ctx, input }) => changeRoles(ctx, input.name, input.roles)),
  reset: operatorProcedure.input(byName).mutation(({ ctx, input }) => resetStaff(ctx, input.name)),
  disable: operatorProcedure.input(byName).mutation(({ ctx, input }) => disableStaff(ctx, input.name)),
});
