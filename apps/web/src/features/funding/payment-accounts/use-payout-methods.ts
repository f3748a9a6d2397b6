import { payoutMethodsOf, type PaymentMethod } from '@partbook/contracts';
import { useApiQuery } from '@/shared/api/hooks';

/** Until the site's own accounts are known, only the bank. */
export function usePayoutMethods(): PaymentMethod[] {
  const accounts = useApiQuery('receivingAccounts', {}).data;
  return accounts ? payoutMethodsOf(accounts) : ['BANK'];
}
