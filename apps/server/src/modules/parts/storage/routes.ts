import { storageBillEndpoints } from '@partbook/contracts';
import { implement, type Route } from '../../../platform/http/routes';
import type { Services } from '../../services';
import { exportStorage } from './export-storage';
import { listStorageBills, listStorageLines } from './queries';

export function storageRoutes(services: Services): Route[] {
  return implement(storageBillEndpoints, {
    storageBills: (query, { memberId }) => listStorageBills(services, memberId, query),
    storageLines: (query, { memberId }) => listStorageLines(services, memberId, query),
    exportStorage: ({ month }, call) => exportStorage(services, call, month),
  });
}
