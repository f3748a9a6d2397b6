import { translate, type Message } from '@partbook/contracts';
import { useLanguage } from './language';

/** Reads the messages that the site shares with the server. It loads them all, so the shell does without it. */
export function useMessage(): (message: Message) => string {
  const language = useLanguage();
  return (message) => translate(message, language);
}
