import { createCipheriv, createDecipheriv } from 'node:crypto';

// Each frame is its length in four bytes, a piece of ciphertext, and its tag. Its number is its nonce, so frames
// cannot be dropped or swapped unnoticed. That is safe only because every file has a key of its own.

const CIPHER = 'aes-256-gcm';
const LENGTH_BYTES = 4;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const LONGEST_PIECE_BYTES = 1 << 16;

function nonceOf(frame: bigint): Buffer {
  const nonce = Buffer.alloc(NONCE_BYTES);
  nonce.writeBigUInt64BE(frame);
  return nonce;
}

export async function* encrypt(chunks: AsyncIterable<Buffer>, key: Buffer): AsyncGenerator<Buffer> {
  let frame = 0n;
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length; start += LONGEST_PIECE_BYTES) {
      const piece = chunk.subarray(start, start + LONGEST_PIECE_BYTES);
      const cipher = createCipheriv(CIPHER, key, nonceOf(frame));
      const length = Buffer.alloc(LENGTH_BYTES);
      length.writeUInt32BE(piece.length + TAG_BYTES);
      yield Buffer.concat([length, cipher.update(piece), cipher.final(), cipher.getAuthTag()]);
      frame += 1n;
    }
  }
}

/** Gives out nothing that it has not authenticated. */
export async function* decrypt(chunks: AsyncIterable<Buffer>, key: Buffer): AsyncGenerator<Buffer> {
  let frame = 0n;
  let unread = Buffer.alloc(0);
  for await (const chunk of chunks) {
    unread = Buffer.concat([unread, chunk]);
    while (unread.length >= LENGTH_BYTES) {
      const end = LENGTH_BYTES + unread.readUInt32BE();
      if (end > LENGTH_BYTES + LONGEST_PIECE_BYTES + TAG_BYTES) throw new Error('A frame is too long');
      if (end > unread.length) break;
      const decipher = createDecipheriv(CIPHER, key, nonceOf(frame), { authTagLength: TAG_BYTES });
      decipher.setAuthTag(unread.subarray(end - TAG_BYTES, end));
      yield Buffer.concat([
        decipher.update(unread.subarray(LENGTH_BYTES, end - TAG_BYTES)),
        decipher.final(),
      ]);
      unread = unread.subarray(end);
      frame += 1n;
    }
  }
  if (unread.length > 0) throw new Error('The last frame is cut short');
}
