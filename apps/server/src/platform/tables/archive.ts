import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import { LIMITS } from '@partbook/contracts';
import { zipSync } from 'fflate';
import yauzl from 'yauzl';
import { Refused, inMegabytes } from './refusal';

const WORKBOOK_PART = /^(xl\/workbook\.(xml|bin)|content\.xml)$/i;
const CELL_DATA = /(\.xml|\.rels|\.bin|^mimetype)$/i;

/**
 * Unpacks a zipped workbook within the limit, verifies each part's size and checksum, and packs it again
 * uncompressed. The spreadsheet library checks none of these, and so only sees bytes that passed.
 */
export async function verifiedArchive(bytes: Buffer): Promise<Buffer> {
  const open = promisify<Buffer, yauzl.Options, yauzl.ZipFile>(yauzl.fromBuffer);
  const archive = await open(bytes, { lazyEntries: true, validateEntrySizes: true });
  const entries = await listEntries(archive);

  if (!entries.some((entry) => WORKBOOK_PART.test(entry.fileName))) {
    throw new Refused('NO_TABLE_FOUND', { key: 'tableUnknownFormat' });
  }
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > LIMITS.tableUnpackedBytes) {
    const limit = inMegabytes(LIMITS.tableUnpackedBytes);
    throw new Refused('TOO_LARGE', { key: 'tableUnpackedTooLarge', values: { limit } });
  }

  const openPart = promisify<yauzl.Entry, NodeJS.ReadableStream>(archive.openReadStream.bind(archive));
  const parts: Record<string, Uint8Array> = {};
  for (const entry of entries.filter(({ fileName }) => CELL_DATA.test(fileName))) {
    const part = await buffer(await openPart(entry));
    if (crc32(part) !== entry.crc32) throw new Error(`${entry.fileName} fails its checksum`);
    parts[entry.fileName] = part;
  }
  return Buffer.from(zipSync(parts, { level: 0 }));
}

function listEntries(archive: yauzl.ZipFile): Promise<yauzl.Entry[]> {
  return new Promise((resolve, reject) => {
    const entries: yauzl.Entry[] = [];
    archive.on('entry', (entry: yauzl.Entry) => {
      entries.push(entry);
      archive.readEntry();
    });
    archive.on('end', () => resolve(entries));
    archive.on('error', reject);
    archive.readEntry();
  });
}
