import { defineTexts } from './define-texts';
import { en } from './locales/en';
import { zh } from './locales/zh';

/** Words that many screens use. */
export const useCommonText = defineTexts('common', { en, zh });
