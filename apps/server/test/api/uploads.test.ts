import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '@partbook/contracts';
import sharp from 'sharp';
import { expect } from 'vitest';
import { outcomesOf } from '../support/accounts';
import { expectRefusal, openExchange, test } from '../support/exchange';
import { uploadPhoto } from '../support/identity';

const canvas = (width: number, height: number) =>
  sharp({ create: { width, height, channels: 3, background: '#f80' } });
const fileOf = (bytes: Uint8Array | string, name = 'photo.jpg') => new File([Buffer.from(bytes)], name);

test('a photo is turned upright, loses its metadata, and is shown only to its owner', async () => {
  const exchange = await openExchange();
  const [owner, stranger] = [await exchange.addMember(), await exchange.addMember()];
  const sideways = await canvas(40, 20)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Artist: 'x' } })
    .jpeg()
    .toBuffer();

  const { id } = await owner.api.uploadImage({ file: fileOf(sideways, 'named-wrongly.png') });

  const stored = await owner.api.ownImage({ id });
  const metadata = await sharp(await stored.arrayBuffer()).metadata();
  expect(stored.type).toBe('image/jpeg');
  expect([metadata.width, metadata.height, metadata.exif]).toEqual([20, 40, undefined]);
  await expectRefusal(stranger.api.ownImage({ id }), 'NOT_FOUND');
  await expectRefusal(exchange.api.siteImage({ id }), 'NOT_FOUND');
});

test('a fake, corrupt or oversized image gets a clear message and leaves nothing stored', async () => {
  const exchange = await openExchange();
  const { api } = await exchange.addMember();
  const jpeg = await canvas(800, 800).jpeg().toBuffer();
  const cases = [
    ['<svg xmlns="http://www.w3.org/2000/svg"/>', 'VALIDATION', 'must be a JPG or PNG'],
    ['', 'VALIDATION', 'must be a JPG or PNG'],
    [jpeg.subarray(0, jpeg.length / 2), 'VALIDATION', 'damaged'],
    [Buffer.concat([jpeg], 8 * 1024 * 1024), 'TOO_LARGE', 'under 8 MB'],
    [await canvas(7072, 7072).png({ compressionLevel: 1 }).toBuffer(), 'TOO_LARGE', '50 megapixels'],
  ] as const;

  for (const [bytes, error, message] of cases) {
    const refusal = await expectRefusal(api.uploadImage({ file: fileOf(bytes) }), error);
    expect(refusal.message).toContain(message);
  }
  const directory = join(exchange.dataDir, 'uploads');
  expect(existsSync(directory) ? readdirSync(directory) : []).toEqual([]);
  expect(await exchange.running().services.database.prisma.upload.count()).toBe(0);
  await api.uploadImage({ file: fileOf(Buffer.concat([jpeg], 8 * 1024 * 1024 - 1)) });
});

test('images sent together cannot pass the daily limit, which ends after a day', async () => {
  const exchange = await openExchange({ limits: true });
  const member = await exchange.addMember();
  for (let count = 0; count < LIMITS.imagesADay - 2; count += 1) await uploadPhoto(member);

  expect(await outcomesOf(6, () => uploadPhoto(member))).toEqual({ ok: 2, RATE_LIMITED: 4 });
  expect(readdirSync(join(exchange.dataDir, 'uploads'))).toHaveLength(LIMITS.imagesADay);
  await exchange.api.sandboxClock({ advanceSeconds: 24 * 60 * 60 });
  await uploadPhoto(member);
});
