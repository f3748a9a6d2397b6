import { paymentAccountEndpoints } from '@partbook/contracts';
import { implement, type MemberCall, type Route } from '../../../platform/http/routes';
import type { Services } from '../../services';
import {
  bindBankAccount,
  bindIbanAccount,
  bindQrAccount,
  bindRoutingAccount,
  unbindPaymentAccount,
  type Caller,
} from './binding';
import { readPaymentAccounts } from './payment-accounts';

function callerOf({ memberId, request }: MemberCall): Caller {
  return { memberId, address: request.ip };
}

export function paymentAccountRoutes(services: Services): Route[] {
  return implement(paymentAccountEndpoints, {
    paymentAccounts: (_input, { memberId }) => readPaymentAccounts(services, memberId),
    bindBankAccount: (form, call) => bindBankAccount(services, callerOf(call), form),
    bindIbanAccount: (form, call) => bindIbanAccount(services, callerOf(call), form),
    bindRoutingAccount: (form, call) => bindRoutingAccount(services, callerOf(call), form),
    bindQrAccount: (form, call) => bindQrAccount(services, callerOf(call), form),
    unbindPaymentAccount: (form, call) => unbindPaymentAccount(services, callerOf(call), form),
  });
}
