import * as z from 'zod';
import {
  bankBindingSchema,
  ibanBindingSchema,
  paymentAccountSchema,
  qrBindingSchema,
  routingBindingSchema,
  unbindingSchema,
} from '../schemas/payment-account';
import { noInput } from '../schemas/primitives';
import type { EndpointGroup } from './endpoint';

export const paymentAccountEndpoints = {
  paymentAccounts: {
    method: 'GET',
    path: '/api/uc/payment-account/list',
    access: 'member',
    summary: 'The bound bank, Alipay and WeChat accounts',
    input: noInput,
    output: z.array(paymentAccountSchema),
  },
  bindBankAccount: {
    method: 'POST',
    path: '/api/uc/payment-account/bank',
    access: 'member',
    summary: 'Bind or replace the bank account with a Chinese card or company account, in the verified name',
    input: bankBindingSchema,
    output: paymentAccountSchema,
  },
  bindIbanAccount: {
    method: 'POST',
    path: '/api/uc/payment-account/iban',
    access: 'member',
    summary: 'Bind or replace the bank account by IBAN and BIC, in the verified name',
    input: ibanBindingSchema,
    output: paymentAccountSchema,
  },
  bindRoutingAccount: {
    method: 'POST',
    path: '/api/uc/payment-account/routing',
    access: 'member',
    summary: 'Bind or replace the bank account by account and routing number, in the verified name',
    input: routingBindingSchema,
    output: paymentAccountSchema,
  },
  bindQrAccount: {
    method: 'POST',
    path: '/api/uc/payment-account/qr',
    access: 'member',
    summary:
      'Bind or replace the Alipay or WeChat account, in the verified name, if the site offers that method',
    input: qrBindingSchema,
    output: paymentAccountSchema,
  },
  unbindPaymentAccount: {
    method: 'POST',
    path: '/api/uc/payment-account/delete',
    access: 'member',
    summary: 'Remove a bound account',
    input: unbindingSchema,
    output: z.null(),
  },
} as const satisfies EndpointGroup;
