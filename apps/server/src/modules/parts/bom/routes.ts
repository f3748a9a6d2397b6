import { bomEndpoints } from '@partbook/contracts';
import { AppError } from '../../../platform/app-error';
import { implement, type Route } from '../../../platform/http/routes';
import { valueOrThrow } from '../../../platform/tables/value-or-throw';
import type { Services } from '../../services';
import { buy } from '../purchases/buy';
import { orderLines } from '../purchases/line-orders';
import { callerOf } from './caller';
import { likelyParts } from './candidates';
import { quoteBom } from './quote';
import { readBom } from './reading/read-bom';
import { rememberChoices } from './suggestions/choices';

export function bomRoutes(services: Services): Route[] {
  return implement(bomEndpoints, {
    parseBom: async ({ file, ...options }) =>
      valueOrThrow(await readBom(new Uint8Array(await file.arrayBuffer()), options)),
    quoteBom: async (request, call) => quoteBom(services, request, await callerOf(services, call)),
    likelyParts: async (request, call) => likelyParts(services, request, await callerOf(services, call)),
    rememberChoices: ({ choices }, { memberId }) => rememberChoices(services, memberId, choices),
    buyBom(input, { memberId, keyHolderId, language, request }) {
      if (input.delivery && keyHolderId !== null)
        throw new AppError('FORBIDDEN', { message: { key: 'keyCannotShip' } });
      return buy(services, input, { memberId, language, address: request.ip });
    },
    bidForBom: (input, { memberId, language }) =>
      orderLines(services, { ...input, memberId, timeInForce: 'GTC' }, language),
  });
}
