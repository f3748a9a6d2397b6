import { isUtf8 } from 'node:buffer';
import type { Transform } from 'node:stream';
import type { Message, TableEncoding } from '@partbook/contracts';
import iconv from 'iconv-lite';
import { highest } from './grid';

export interface DecodedText {
  text: string;
  encoding: TableEncoding;
  warnings: Message[];
}

const UNDECODABLE = '\uFFFD';
const SAMPLE_RUNS = 2000;
const GUESSES: TableEncoding[] = ['gbk', 'windows-1252', 'shift_jis', 'utf-8'];

export function decodeText(bytes: Buffer, chosen?: TableEncoding): DecodedText {
  const known = chosen ?? evidentEncoding(bytes);
  const encoding = known ?? highest(GUESSES, (guess) => plausibility(bytes, guess)) ?? 'utf-8';
  const text = decode(bytes, encoding);

  const warnings: Message[] = [];
  if (text.includes(UNDECODABLE)) warnings.push({ key: 'tableUndecodable', values: { encoding } });
  else if (!known) warnings.push({ key: 'tableEncodingGuessed', values: { encoding } });
  return { text, encoding, warnings };
}

export function decodingStream(encoding: TableEncoding): Transform {
  return iconv.decodeStream(codecOf(encoding)) as Transform;
}

function decode(bytes: Buffer, encoding: TableEncoding): string {
  return iconv.decode(bytes, codecOf(encoding));
}

/** GB 18030 is GBK plus the characters that GBK lacks, such as the micro sign. */
function codecOf(encoding: TableEncoding): string {
  return encoding === 'gbk' ? 'gb18030' : encoding;
}

function evidentEncoding(bytes: Buffer): TableEncoding | undefined {
  const start = bytes.toString('hex', 0, 3);
  if (start === 'efbbbf') return 'utf-8';
  if (start.startsWith('fffe')) return 'utf-16le';
  if (start.startsWith('feff')) return 'utf-16be';

  // Unmarked UTF-16 shows in its ASCII characters, whose zero byte is always on the same side.
  const sample = bytes.subarray(0, 4096);
  const zerosAt = (side: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === side).length;
  const lead = (zerosAt(1) - zerosAt(0)) / sample.length;
  if (Math.abs(lead) > 0.1) return lead > 0 ? 'utf-16le' : 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : undefined;
}

/** The older encodings often accept each other's bytes, so the one that gives everyday characters wins. */
function plausibility(bytes: Buffer, encoding: TableEncoding): number {
  const text = decode(bytes, encoding);
  let score = 0;
  let runs = 0;
  for (const { 0: run, index } of text.matchAll(/\P{ASCII}{1,40}/gu)) {
    const letterBefore = /[a-z]/i.test(text.charAt(index - 1));
    const letterAfter = /[a-z]/i.test(text.charAt(index + run.length));
    for (const character of run) {
      if (character === UNDECODABLE) score -= 4;
      else if (encoding === 'utf-8') score += Buffer.byteLength(character) + 1;
      else if (encoding === 'windows-1252')
        score += westernScore(character, run, letterBefore || letterAfter);
      else if (run.length === 1 && letterBefore && /\p{Script=Han}/u.test(run)) score += 0.5;
      else score += eastAsianScore(character, encoding);
    }
    if (++runs === SAMPLE_RUNS) break;
  }
  return score;
}

function westernScore(character: string, run: string, besideLetter: boolean): number {
  const everyday = /[À-ÿµ°±²³¼½¾®©™€£¥§·–—‘’“”•…\u00A0]/.test(character);
  const standsAlone = run.length === 1 || (run.length === 2 && besideLetter && /^[ß-ÿ]+$/.test(run));
  return everyday && standsAlone ? 1 : -1;
}

/** Both national standards put their symbols and commonest characters in the first rows. */
function eastAsianScore(character: string, encoding: TableEncoding): number {
  const [lead = 0, trail] = iconv.encode(character, encoding);
  if (trail === undefined) return 0;
  if (encoding === 'shift_jis') return lead <= 0x98 ? 2 : -1;
  if (lead < 0xa1 || trail < 0xa1) return -1;
  return lead <= 0xd7 ? 2 : 1;
}
