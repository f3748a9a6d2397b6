import { LIMITS } from '@partbook/contracts';
import type Sharp from 'sharp';
import { AppError, invalidField } from './app-error';
import { BoundedQueue } from './bounded-queue';

export type ImageType = 'image/jpeg' | 'image/png';

const SIGNATURES: Record<ImageType, Buffer> = {
  'image/jpeg': Buffer.from('ffd8ff', 'hex'),
  'image/png': Buffer.from('89504e470d0a1a0a', 'hex'),
};

/** Enough to read the small print of an identity card. */
const LONGEST_SIDE = 2560;

export interface CleanImage {
  bytes: Buffer;
  contentType: ImageType;
}

export class DamagedImage extends AppError {
  constructor() {
    super('VALIDATION', { fields: { file: { key: 'corruptImage' } } });
  }
}

/** A decoder holds one of libuv's four threads, which password hashes and the site's files need too. */
const decoders = new BoundedQueue(
  { atOnce: LIMITS.imagesDecodedAtOnce, waiting: LIMITS.imagesWaiting },
  imagesBusy,
);

export function imagesBusy(): AppError {
  return new AppError('RATE_LIMITED', { message: { key: 'imagesBusy' } });
}

/** The first call holds up the thread for a tenth of a second or more, so a server makes it before it serves. */
export async function loadImageDecoder(): Promise<typeof Sharp> {
  const { default: sharp } = await import('sharp');
  // No image is read twice, and the cache would keep each one's decoded pixels.
  sharp.cache(false);
  return sharp;
}

/** Checks an image by its content, turns it upright and encodes it anew, which drops its metadata. */
export function cleanImage(file: Blob): Promise<CleanImage> {
  return decoders.run(() => encodeAnew(file));
}

/** A PNG with a stored image in the middle of a clear square. */
export function squareIcon(image: Blob, size: number): Promise<Buffer> {
  return decoders.run(async () => {
    const sharp = await loadImageDecoder();
    return sharp(Buffer.from(await image.arrayBuffer()))
      .resize(size, size, { fit: 'contain', background: '#00000000' })
      .png()
      .toBuffer();
  });
}

/** By its first bytes. */
export function imageTypeOf(bytes: Buffer): ImageType | undefined {
  return (Object.keys(SIGNATURES) as ImageType[]).find((type) =>
    bytes.subarray(0, SIGNATURES[type].length).equals(SIGNATURES[type]),
  );
}

async function encodeAnew(file: Blob): Promise<CleanImage> {
  const original = Buffer.from(await file.arrayBuffer());
  // The signature is checked first, so that no other format ever reaches a decoder.
  const contentType = imageTypeOf(original);
  if (!contentType) throw invalidField('file', { key: 'notAnImage' });

  const sharp = await loadImageDecoder();
  const { width, height } = await orCorrupt(sharp(original, { limitInputPixels: false }).metadata());
  if (width * height > LIMITS.imagePixels) {
    throw new AppError('TOO_LARGE', {
      message: { key: 'tooManyPixels', values: { limit: LIMITS.imagePixels / 1e6 } },
    });
  }
  const upright = sharp(original, { failOn: 'error' })
    .autoOrient()
    .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true });
  const encoded = contentType === 'image/png' ? upright.png() : upright.jpeg({ quality: 88 });
  return { bytes: await orCorrupt(encoded.toBuffer()), contentType };
}

async function orCorrupt<Result>(decoding: Promise<Result>): Promise<Result> {
  try {
    return await decoding;
  } catch {
    throw new DamagedImage();
  }
}
