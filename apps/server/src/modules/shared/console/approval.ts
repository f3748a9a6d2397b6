import type { Approval } from '../../../core/approvals/records';
import { readApprovalPolicy } from '../../../mappers/approvals';
import { AppError } from '../../../platform/app-error';
import type { Queries } from '../../../platform/database/database';
import type { SignedInOperator } from './sessions';

/** A request that a second operator has approved. It is carried out as its requester. */
export interface ApprovedRequest {
  requester: SignedInOperator;
  approval: Approval;
}

/** A call that needs approval. */
export interface HeldCall {
  requester: string;
  action: string;
  /** As it was sent. */
  input: unknown;
  /** The refusal that says so. The writer's names the sum. */
  refusal: AppError;
}

/**
 * For a change that is no command. While approval is on, it ends the procedure, whose call becomes a request.
 * Call it after the checks and before anything changes, or inside the change's transaction.
 */
export async function requireApproval(
  queries: Queries,
  approved: ApprovedRequest | undefined,
): Promise<void> {
  if (!approved && (await readApprovalPolicy(queries)).enabled) throw new AppError('NEEDS_APPROVAL');
}
