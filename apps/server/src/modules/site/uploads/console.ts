import { mayCall, uploadIdSchema } from '@partbook/contracts';
import * as z from 'zod';
import { AppError } from '../../../platform/app-error';
import type { Services } from '../../services';
import { formInput, operatorProcedure, router } from '../../shared/console/trpc';
import { readImage, storeImage } from './uploads';

async function isIdPhoto({ database: { prisma } }: Services, id: string): Promise<boolean> {
  const { memberId = null } = (await prisma.upload.findUnique({ where: { id } })) ?? {};
  return (
    memberId !== null &&
    (await prisma.verification.count({ where: { memberId, photos: { contains: id } } })) > 0
  );
}

export const imageRouter = router({
  /** Anyone's image, as a `data:` address. ID photos are only for those who review them. */
  read: operatorProcedure.input(z.object({ id: uploadIdSchema })).query(async ({ ctx, input }) => {
    const reviews = mayCall(ctx.operator.roles, 'verifications.decide');
    if (!reviews && (await isIdPhoto(ctx.services, input.id))) throw new AppError('FORBIDDEN');
    const file = await readImage(ctx.services, input.id, {});
    return `data:${file.type};base64,${Buffer.from(await file.arrayBuffer()).toString('base64')}`;
  }),
  upload: operatorProcedure
    .input(formInput(z.object({ file: z.file(), isPublic: z.stringbool() })))
    .mutation(async ({ ctx, input: { file, isPublic } }) => ({
      id: await storeImage(ctx.services, file, { memberId: null, isPublic }),
    })),
});
