import { ROLE_NAMES, ROLES, type Language } from '@partbook/contracts';
import type { LoggedFields } from './logged-input';
import { REQUEST_SENTENCES } from './request-sentences';
import { SENTENCES } from './sentences';

function roleNames(roles: string, language: Language): string {
  return ROLES.filter((role) => roles.includes(role))
    .map((role) => ROLE_NAMES[role][language])
    .join(', ');
}

function compose(
  table: typeof SENTENCES,
  action: string,
  fields: LoggedFields,
  language: Language,
): string | undefined {
  const isAgainst = [fields.approve, fields.suspended, fields.published, fields.enabled].includes('false');
  const texts = (isAgainst && table[`${action}:no`]) || table[`${action}:${fields.kind}`] || table[action];
  const values: LoggedFields = { ...fields, roles: fields.roles && roleNames(fields.roles, language) };
  return texts?.[language].replace(/\{(\w+)\}/g, (_, name: string) => values[name] || '…');
}

/** What was done or tried. */
export function logSentence(action: string, fields: LoggedFields, language: Language): string {
  return compose(SENTENCES, action, fields, language) ?? action;
}

/** What is asked for. */
export function requestSentence(action: string, fields: LoggedFields, language: Language): string {
  return compose(REQUEST_SENTENCES, action, fields, language) ?? logSentence(action, fields, language);
}
