import { wantEndpoints } from '@partbook/contracts';
import { implement, type Route } from '../../../platform/http/routes';
import type { Services } from '../../services';
import { addWant, addWants } from './add-wants';
import { checkStock } from './check-stock';
import { listWants, withdrawWant, withdrawWants } from './my-wants';
import { listWanted } from './wanted';

export function wantRoutes(services: Services): Route[] {
  return implement(wantEndpoints, {
    addWant: (want, { memberId }) => addWant(services, memberId, want),
    addWants: (wants, { memberId }) => addWants(services, memberId, wants),
    withdrawWant: ({ id }, { memberId }) => withdrawWant(services, memberId, id),
    withdrawAllWants: async (_input, { memberId }) => ({
      withdrawn: await withdrawWants(services, { memberId }),
    }),
    wants: (query, { memberId }) => listWants(services, memberId, query),
    wanted: (query) => listWanted(services, query),
    checkStock: async ({ lines }, { memberId }) => ({ lines: await checkStock(services, memberId, lines) }),
  });
}
