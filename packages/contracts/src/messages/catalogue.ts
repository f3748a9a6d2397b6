import { currencySign, DEFAULT_CURRENCY } from '../currency';
import type { Language } from '../language';
import { accountLetters } from './account-letters';
import { accountMessages } from './accounts';
import { apiKeyMessages } from './api-keys';
import { bomMessages } from './bom';
import { claimMessages } from './claims';
import { correctionMessages } from './corrections';
import { consoleMessages } from './console';
import { digestMessages } from './digests';
import { errorMessages } from './errors';
import { fundingMessages } from './funding';
import { generalMessages } from './general';
import { invoiceMessages } from './invoices';
import type { PluralForms } from './message-texts';
import { noticeMessages } from './notices';
import { partMessages } from './parts';
import { sellingMessages } from './selling';
import { tableFileMessages } from './table-file';
import { tradingMessages } from './trading';
import { uploadMessages } from './uploads';
import { userCentreMessages } from './user-centre';
import { wantMessages } from './wants';
import { scanningMessages } from './scanning';
import { warehouseMessages } from './warehouse';

const ENGLISH_PLURALS = new Intl.PluralRules('en');

/** Texts that the server and the forms both show. */
export const messages = {
  ...bomMessages,
  ...claimMessages,
  ...correctionMessages,
  ...consoleMessages,
  ...digestMessages,
  ...errorMessages,
  ...generalMessages,
  ...accountMessages,
  ...accountLetters,
  ...apiKeyMessages,
  ...sellingMessages,
  ...tableFileMessages,
  ...partMessages,
  ...tradingMessages,
  ...fundingMessages,
  ...invoiceMessages,
  ...uploadMessages,
  ...noticeMessages,
  ...userCentreMessages,
  ...wantMessages,
  ...scanningMessages,
  ...warehouseMessages,
};

export type MessageKey = keyof typeof messages;

/** A text that has no language yet. `values` fill its `{placeholders}`. */
export interface Message {
  key: MessageKey;
  values?: Record<string, string | number>;
}

export function isMessageKey(text: string): text is MessageKey {
  return Object.hasOwn(messages, text);
}

export function translate(message: Message, language: Language): string {
  const text: string | PluralForms = messages[message.key][language];
  const template = typeof text === 'string' ? text : pluralFormOf(text, message);
  if (!template.includes('{')) return template;
  return template.replace(/\{(\w+)\}/g, (_placeholder, name: string) => valueOf(message, name));
}

/** `{currencySign}` follows the value `currency`, which notices that were stored in yuan may lack. */
function valueOf({ values }: Message, name: string): string {
  if (name === 'currencySign') return currencySign(String(values?.currency ?? DEFAULT_CURRENCY));
  return String(values?.[name] ?? '');
}

function pluralFormOf(forms: PluralForms, { values }: Message): string {
  return ENGLISH_PLURALS.select(Number(values?.[forms.count])) === 'one' ? forms.one : forms.other;
}
