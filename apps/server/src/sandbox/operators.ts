import { sandboxOperatorEndpoints } from '@partbook/contracts';
import { createOperator, findOperator } from '../modules/operations/operators/operators';
import type { Services } from '../modules/services';
import { openOperatorSession } from '../modules/shared/console/sessions';
import { implement, type Route } from '../platform/http/routes';
import { hashPassword } from '../platform/passwords';

export const DEMO_OPERATOR = { name: 'demo-operator', password: 'demo-operator' };

export async function seedDemoOperator({ database, config }: Services): Promise<void> {
  const { name, password } = DEMO_OPERATOR;
  if (!(await findOperator(database, name)))
    await createOperator(database, name, { passwordHash: await hashPassword(config, password) });
}

export function sandboxOperatorRoutes({ database, config }: Services): Route[] {
  return implement(sandboxOperatorEndpoints, {
    async sandboxOperator({ name, password, roles }) {
      const passwordHash = password === undefined ? null : await hashPassword(config, password);
      const { id } = await createOperator(database, name, { passwordHash, roles });
      return { name, token: await openOperatorSession(database, id) };
    },
  });
}
