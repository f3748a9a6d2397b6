import { defineTexts } from '@/shared/i18n/define-texts';
import { en } from './locales/en';
import { zh } from './locales/zh';

export const useText = defineTexts('console-approvals', { en, zh });
