import type { Mode } from '@partbook/contracts';
import type { Environment } from './environment';

export interface Config {
  mode: Mode;
  host: string;
  port: number;
  dataDirectory: string;
  environment: Environment;
  /** Rate limits, captchas and slow password hashes. Only a sandbox can turn them off. */
  limits: boolean;
  /** Demo data and bots, in a sandbox. */
  demo: boolean;
  /** A sandbox's. By default it keeps the one that it has, and a new demo is in CNY. */
  currency?: string;
  /** A sandbox with no digital assets. */
  partsOnly?: boolean;
  /** Makes the demo data and the bots' choices repeatable. */
  seed: number;
  /** Where a sandbox's clock starts; the real time by default. */
  startTime?: number;
}
