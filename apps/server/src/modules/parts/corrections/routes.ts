import { correctionEndpoints } from '@partbook/contracts';
import { implement, type Route } from '../../../platform/http/routes';
import type { Services } from '../../services';
import { listOwnCorrections } from './present';

export function correctionRoutes(services: Services): Route[] {
  return implement(correctionEndpoints, {
    corrections: (query, { memberId }) => listOwnCorrections(services, memberId, query),
  });
}
