import { withPrefetch } from '../prefetch';
import { billStorage } from '../storage/billing';
import { announceConsignment, approveProposal, cancelConsignment, declineLine } from './consignments';
import { stockLot } from './lots';
import { quarantineLot, releaseLot, writeOffLot } from './quarantine';
import { inspectLine, receiveLine } from './receiving';
import { quoteShipment, requestShipment } from './request-shipment';
import { abandonShipment, cancelShipment, pickShipment, reviewShipment, sendShipment } from './shipments';

export const warehouseHandlers = {
  announceConsignment,
  cancelConsignment,
  approveProposal,
  declineLine,
  receiveLine,
  inspectLine,
  stockLot,
  requestShipment: withPrefetch(requestShipment, ({ memberId }) => ({ recentShipmentsOf: memberId })),
  quoteShipment,
  reviewShipment,
  cancelShipment,
  pickShipment,
  abandonShipment,
  sendShipment,
  quarantineLot: withPrefetch(quarantineLot, ({ lotId }) => ({ lotId })),
  releaseLot,
  writeOffLot,
  billStorage,
};
