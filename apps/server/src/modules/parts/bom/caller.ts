import type { Language } from '@partbook/contracts';
import type { PublicCall } from '../../../platform/http/routes';
import type { Services } from '../../services';

/** Whom a quote is for. */
export interface Caller {
  memberId: number | null;
  language: Language;
}

/** A token that is no longer good gets a visitor's quote. */
export async function callerOf(
  { sessions }: Services,
  { token, keyHolderId, language }: PublicCall,
): Promise<Caller> {
  if (keyHolderId !== null) return { memberId: keyHolderId, language };
  return { memberId: (await sessions.isValid(token)) ? await sessions.authenticate(token) : null, language };
}
