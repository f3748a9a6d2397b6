import { randomBytes } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { AppError, invalidField } from '../../../platform/app-error';
import { cleanImage, imageTypeOf } from '../../../platform/images';
import { PRIVATE_DIRECTORY, PRIVATE_FILE } from '../../../platform/private-files';
import type { Services } from '../../services';

const PDF_SIGNATURE = Buffer.from('%PDF-');
const EXTENSIONS: Record<string, string> = {
  'image/png': 'png',
  'image/jpeg': 'jpg',
  'application/pdf': 'pdf',
};

/** A member's image is private to them and the operators. An operator's has no member, and may be public. */
export interface ImageOwner {
  memberId: number | null;
  isPublic: boolean;
}

export function uploadsDirectory(dataDirectory: string): string {
  return join(dataDirectory, 'uploads');
}

/** Returns the image's id. A file that is refused leaves nothing stored. */
export async function storeImage(services: Services, file: Blob, owner: ImageOwner): Promise<string> {
  return store(services, await cleanImage(file), owner);
}

/** An operator's private PDF or image. A PDF is kept byte for byte, because it may be signed. */
export async function storeDocument(services: Services, file: Blob): Promise<string> {
  const owner = { memberId: null, isPublic: false };
  const bytes = Buffer.from(await file.arrayBuffer());
  if (imageTypeOf(bytes)) return storeImage(services, file, owner);
  if (!bytes.subarray(0, PDF_SIGNATURE.length).equals(PDF_SIGNATURE))
    throw invalidField('file', { key: 'notADocument' });
  return store(services, { bytes, contentType: 'application/pdf' }, owner);
}

async function store(
  { config, database, clock }: Services,
  { bytes, contentType }: { bytes: Buffer; contentType: string },
  owner: ImageOwner,
): Promise<string> {
  const id = randomBytes(16).toString('hex');
  const directory = uploadsDirectory(config.dataDirectory);
  await mkdir(directory, { recursive: true, mode: PRIVATE_DIRECTORY });
  try {
    await writeFile(join(directory, id), bytes, { mode: PRIVATE_FILE, flush: true });
    await database.prisma.upload.create({ data: { id, ...owner, contentType, createdTime: clock.now() } });
  } catch (error) {
    await rm(join(directory, id), { force: true });
    throw error;
  }
  return id;
}

/** `allowed` narrows whose image it may be. Any other is not found. */
export async function readImage(
  { config, database }: Services,
  id: string,
  allowed: Partial<ImageOwner>,
  name: string = id,
): Promise<File> {
  const upload = await database.prisma.upload.findFirst({ where: { id, ...allowed } });
  if (!upload) throw new AppError('NOT_FOUND');
  const bytes = await readFile(join(uploadsDirectory(config.dataDirectory), upload.id)).catch(
    (error: unknown) => {
      // An unused image may have been purged a moment ago, or while the backup that was restored was written.
      throw upload.unusedSince === null ? error : new AppError('NOT_FOUND');
    },
  );
  const extension = EXTENSIONS[upload.contentType];
  return new File([new Uint8Array(bytes)], `${name}.${extension}`, { type: upload.contentType });
}

/** Refuses a form whose image fields name anything but this owner's uploads. */
export async function requireImages(
  { database }: Services,
  owner: Partial<ImageOwner>,
  idsByField: Record<string, string>,
): Promise<void> {
  for (const [field, id] of Object.entries(idsByField)) {
    // Clearing the mark keeps a purge from deleting the image while the form is being stored.
    const { count } = await database.prisma.upload.updateMany({
      where: { id, ...owner },
      data: { unusedSince: null },
    });
    if (count === 0) throw invalidField(field, { key: 'unknownImage' });
  }
}
