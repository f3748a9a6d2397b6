import type * as z from 'zod';
import { marketEndpoints } from './market';
import { notificationEndpoints } from './notifications';
import { favouriteEndpoints, orderEndpoints } from './orders';
import { sandboxEndpoints } from './sandbox';
import { sessionEndpoints } from './sessions';
import { siteEndpoints } from './site';
import { uploadEndpoints } from './uploads';
import { walletEndpoints } from './wallets';

/** The one table from which the server's routes and the typed client both come. */
export const endpoints = {
  ...siteEndpoints,
  ...sessionEndpoints,
  ...uploadEndpoints,
  ...notificationEndpoints,
  ...walletEndpoints,
  ...marketEndpoints,
  ...orderEndpoints,
  ...favouriteEndpoints,
  ...sandboxEndpoints,
} as const;

export type EndpointName = keyof typeof endpoints;
export type InputOf<Name extends EndpointName> = z.input<(typeof endpoints)[Name]['input']>;
export type OutputOf<Name extends EndpointName> = z.output<(typeof endpoints)[Name]['output']>;
