import { randomUUID } from 'node:crypto';
import { originalField, siteSettingsSchema, testMailSchema, translate } from '@partbook/contracts';
import { AppError } from '../../../platform/app-error';
import { editSettings } from '../../shared/console/edits';
import { operatorProcedure, router } from '../../shared/console/trpc';
import { requireImages } from '../uploads/uploads';
import { SITE_SETTINGS, siteName } from './settings';

export const siteRouter = router({
  read: operatorProcedure.query(({ ctx }) => ctx.services.settings.read(SITE_SETTINGS)),
  save: operatorProcedure
    .input(siteSettingsSchema.extend(originalField))
    .mutation(async ({ ctx: { services }, input: { original, ...edited } }) => {
      const { contactQrImage, logoImage } = edited;
      if (contactQrImage) await requireImages(services, { isPublic: true }, { contactQrImage });
      if (logoImage) await requireImages(services, { isPublic: true }, { logoImage });
      await editSettings(services.settings, SITE_SETTINGS, edited, original);
    }),
  /** Sent at once, so that the operator sees what the mail server said. */
  sendTestMail: operatorProcedure
    .input(testMailSchema)
    .mutation(async ({ ctx: { services, language }, input: { to } }) => {
      if (!services.messenger.channels.includes('EMAIL')) {
        throw new AppError('CONFLICT', { message: { key: 'mailOff' } });
      }
      const site = siteName(await services.settings.read(SITE_SETTINGS), language);
      const text = translate({ key: 'testMail', values: { site } }, language);
      try {
        await services.messenger.deliver(
          { channel: 'EMAIL', to, subject: text, text },
          `test:${randomUUID()}`,
        );
      } catch (error) {
        const reason = error instanceof Error ? error.message : String(error);
        throw new AppError('CONFLICT', { message: { key: 'testMailFailed', values: { reason } } });
      }
    }),
});
