import { warehouseEndpoints } from '@partbook/contracts';
import { implement, type Route } from '../../../platform/http/routes';
import type { Services } from '../../services';
import {
  cancelConsignment,
  consign,
  listConsignmentLines,
  listConsignments,
  listConsignmentSummaries,
  readConsignment,
} from './consignments';
import { readHoldings, readLotPhoto } from './holdings';
import { listOffers, readOfferPhoto } from './offers';
import { requestDelivery } from './request-delivery';
import { WAREHOUSE_SETTINGS } from './settings';
import { cancelShipment, describeShipment, listShipments } from './shipments';
import { readStockList } from './stock-list/read-stock-list';

export function warehouseRoutes(services: Services): Route[] {
  return implement(warehouseEndpoints, {
    warehouseTerms: () => services.settings.read(WAREHOUSE_SETTINGS),
    offers: ({ symbol, size }) => listOffers(services, symbol, size),
    offerPhoto: ({ lotId, id }) => readOfferPhoto(services, Number(lotId), id),
    lots: (filter, { memberId }) => readHoldings(services, memberId, filter),
    lotPhoto: ({ lotId, id }, { memberId }) => readLotPhoto(services, memberId, Number(lotId), id),
    readStockList: ({ file, ...options }) => readStockList(services, file, options),
    consign: (request, { memberId }) => consign(services, memberId, request),
    consignments: (query, { memberId }) => listConsignments(services, memberId, query),
    consignmentSummaries: (query, { memberId }) => listConsignmentSummaries(services, memberId, query),
    consignmentLines: (query, { memberId }) => listConsignmentLines(services, memberId, query),
    consignment: ({ id }, { memberId }) => readConsignment(services, Number(id), memberId),
    cancelConsignment: ({ id }, { memberId }) => cancelConsignment(services, memberId, Number(id)),
    requestShipment: (shipment, { memberId, language, request }) =>
      requestDelivery(services, shipment, { memberId, language, address: request.ip }),
    shipments: (query, { memberId }) => listShipments(services, memberId, query),
    shipment: ({ id }, { memberId }) => describeShipment(services, memberId, Number(id)),
    cancelShipment: ({ id }, { memberId }) => cancelShipment(services, memberId, Number(id)),
  });
}
