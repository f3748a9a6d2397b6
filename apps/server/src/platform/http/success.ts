import { translate, type Language, type MessageKey } from '@partbook/contracts';

const openings: Record<Language, Map<MessageKey, Buffer>> = { zh: new Map(), en: new Map() };

/**
 * The success envelope, as bytes. One Chinese character makes V8 handle a whole string two bytes at a time,
 * so the message is encoded once and kept apart from the data, which is mostly ASCII.
 */
export function successBody(message: MessageKey, language: Language, data: unknown): Buffer {
  const opening = openingOf(message, language);
  const rest = `${JSON.stringify(data ?? null)}}`;
  const body = Buffer.allocUnsafe(opening.length + Buffer.byteLength(rest));
  body.set(opening);
  body.write(rest, opening.length);
  return body;
}

function openingOf(key: MessageKey, language: Language): Buffer {
  const known = openings[language].get(key);
  if (known) return known;
  const opening = Buffer.from(`{"code":0,"message":${JSON.stringify(translate({ key }, language))},"data":`);
  openings[language].set(key, opening);
  return opening;
}
