import { operatorProcedure, router } from '../../shared/console/trpc';
import { readBackupStatus } from '../health/backups';
import { readBusiness } from './business';
import { readWaits } from './waits';

export const overviewRouter = router({
  business: operatorProcedure.query(({ ctx }) => readBusiness(ctx.services)),
  waits: operatorProcedure.query(({ ctx }) => readWaits(ctx.services, ctx.operator.roles)),
  backup: operatorProcedure.query(({ ctx }) => readBackupStatus(ctx.services)),
});
