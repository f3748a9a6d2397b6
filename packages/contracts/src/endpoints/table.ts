import type * as z from 'zod';
import { apiKeyEndpoints } from './api-keys';
import { bomEndpoints } from './bom';
import { claimEndpoints, sandboxClaimEndpoints } from './claims';
import { contentEndpoints } from './content';
import { correctionEndpoints } from './corrections';
import { fundingEndpoints, sandboxFundingEndpoints } from './funding';
import { invoiceEndpoints, sandboxInvoiceEndpoints } from './invoices';
import { marketEndpoints } from './market';
import { notificationEndpoints } from './notifications';
import { favouriteEndpoints, orderEndpoints } from './orders';
import { partEndpoints } from './parts';
import { paymentAccountEndpoints } from './payment-accounts';
import { postalAddressEndpoints } from './postal-addresses';
import { purchaseEndpoints } from './purchases';
import { recordEndpoints } from './records';
import { registrationEndpoints } from './registration';
import { requestEndpoints } from './requests';
import { sandboxEndpoints } from './sandbox';
import { sandboxMarketEndpoints } from './sandbox-market';
import { sandboxOperatorEndpoints } from './sandbox-operator';
import { sandboxFaultEndpoints, sandboxRequestEndpoints } from './sandbox-faults';
import { sandboxWarehouseEndpoints } from './sandbox-warehouse';
import { savedQuoteEndpoints } from './saved-quotes';
import { securityEndpoints } from './security';
import { sellingEndpoints } from './selling';
import { sessionEndpoints } from './sessions';
import { siteEndpoints } from './site';
import { statementEndpoints, storageBillEndpoints } from './statements';
import { tradeNameEndpoints } from './trade-name';
import { uploadEndpoints } from './uploads';
import { sandboxVerificationEndpoints, verificationEndpoints } from './verification';
import { walletEndpoints } from './wallets';
import { wantEndpoints } from './wants';
import { warehouseEndpoints } from './warehouse';

/** The one table from which the server's routes and the typed client both come. */
export const endpoints = {
  ...siteEndpoints,
  ...contentEndpoints,
  ...sessionEndpoints,
  ...requestEndpoints,
  ...registrationEndpoints,
  ...securityEndpoints,
  ...apiKeyEndpoints,
  ...uploadEndpoints,
  ...notificationEndpoints,
  ...verificationEndpoints,
  ...paymentAccountEndpoints,
  ...postalAddressEndpoints,
  ...tradeNameEndpoints,
  ...walletEndpoints,
  ...warehouseEndpoints,
  ...invoiceEndpoints,
  ...claimEndpoints,
  ...correctionEndpoints,
  ...fundingEndpoints,
  ...recordEndpoints,
  ...statementEndpoints,
  ...storageBillEndpoints,
  ...marketEndpoints,
  ...orderEndpoints,
  ...sellingEndpoints,
  ...favouriteEndpoints,
  ...partEndpoints,
  ...bomEndpoints,
  ...purchaseEndpoints,
  ...savedQuoteEndpoints,
  ...wantEndpoints,
  ...sandboxEndpoints,
  ...sandboxClaimEndpoints,
  ...sandboxFundingEndpoints,
  ...sandboxFaultEndpoints,
  ...sandboxRequestEndpoints,
  ...sandboxInvoiceEndpoints,
  ...sandboxMarketEndpoints,
  ...sandboxOperatorEndpoints,
  ...sandboxVerificationEndpoints,
  ...sandboxWarehouseEndpoints,
} as const;

export type EndpointName = keyof typeof endpoints;
export type InputOf<Name extends EndpointName> = z.input<(typeof endpoints)[Name]['input']>;
export type OutputOf<Name extends EndpointName> = z.output<(typeof endpoints)[Name]['output']>;

/** The endpoints for which `isChange` holds. */
export type ChangeName = {
  [Name in EndpointName]: (typeof endpoints)[Name] extends {
    method: 'POST';
    path: string;
    safeToRepeat?: never;
  }
    ? Name
    : never;
}[EndpointName];
