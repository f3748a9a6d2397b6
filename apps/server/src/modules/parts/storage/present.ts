import type { StorageBill, StorageLine } from '@partbook/contracts';
import type { Services } from '../../services';
import { dateOfDay } from '../../shared/months';
import { formatCurrency } from '../warehouse/format-currency';
import type { Bill } from './bills';
import type { Charge } from './charges';

export function presentBill(services: Services, bill: Bill): StorageBill {
  const { id, firstDay, lastDay, shipment, lots, pieces, amount, paidInTime, unpaid } = bill;
  return {
    id,
    firstDay: dateOfDay(firstDay),
    lastDay: dateOfDay(lastDay),
    shipmentId: shipment && String(shipment.id),
    lots,
    pieces: String(pieces),
    amount: formatCurrency(services, amount),
    arrears: formatCurrency(services, amount - paidInTime),
    unpaid: formatCurrency(services, unpaid),
    payments: bill.payments.map((payment) => ({
      recordId: String(payment.recordId),
      time: Number(payment.time),
      amount: formatCurrency(services, payment.amount),
    })),
  };
}

export function presentCharge(services: Services, charge: Charge): StorageLine {
  const { unit, run, firstDay, lastDay, amount, shipment } = charge;
  return {
    unit,
    lotId: run && String(run.lotId),
    firstDay: dateOfDay(firstDay),
    lastDay: dateOfDay(lastDay),
    days: lastDay + 1 - firstDay,
    pieces: run && String(run.pieces),
    rate: run && formatCurrency(services, run.rate),
    amount: formatCurrency(services, amount),
    shipmentId: shipment && String(shipment.id),
  };
}

export function byLotAndDay(left: Charge, right: Charge): number {
  return (left.run?.lotId ?? 0) - (right.run?.lotId ?? 0) || left.firstDay - right.firstDay;
}
