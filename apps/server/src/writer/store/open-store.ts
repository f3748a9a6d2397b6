import type { Driver } from '../../platform/database/database';
import { postgresStore } from './postgres-store';
import { sqliteStore } from './sqlite-store';
import type { Store } from './store';

export function openStore(driver: Driver): Store {
  return driver.provider === 'sqlite' ? sqliteStore(driver) : postgresStore(driver.writerPool);
}
