import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { chunksOf, isSliceOver, nextSlice } from '../time-slices';

/** A reply with fewer values than this is serialised in one go. */
const LARGE_VALUES = 3000;
const ITEMS_A_CHUNK = 100;
const WRITE_CHARACTERS = 32_768;

/** An array in a reply, whose items are made as they are sent. So a slow reader holds little memory. */
export class StreamedList<Item> {
  constructor(readonly chunks: AsyncIterable<Item[]> | Iterable<Item[]>) {}
}

/** A reply in which any array may be streamed. */
export type Streamable<Value> = Value extends File
  ? Value
  : Value extends readonly (infer Item)[]
    ? Streamable<Item>[] | StreamedList<Streamable<Item>>
    : Value extends object
      ? { [Key in keyof Value]: Streamable<Value[Key]> }
      : Value;

/** Like `map`, but a long list is presented as it is sent. */
export function mapStreamed<Source, Item>(
  sources: readonly Source[],
  present: (source: Source) => Item,
): Item[] | StreamedList<Item> {
  if (sources.length <= ITEMS_A_CHUNK) return sources.map(present);
  function* chunks(): Generator<Item[]> {
    for (const chunk of chunksOf(sources, ITEMS_A_CHUNK)) yield chunk.map(present);
  }
  return new StreamedList(chunks());
}

/** What a route returns to send JSON: a small value as it is, and a large one as a stream that is written in slices. */
export function jsonReply(reply: FastifyReply, value: unknown): unknown {
  if (!isLarge(value)) return value;
  reply.type('application/json; charset=utf-8');
  return Readable.from(writesOf(value), { objectMode: false });
}

/** The same JSON as one text, for a socket. Null if it is too long. */
export async function jsonText(value: unknown, mostCharacters: number = Infinity): Promise<string | null> {
  if (!isLarge(value)) return JSON.stringify(value);
  let text = '';
  for await (const piece of writesOf(value)) {
    text += piece;
    if (text.length > mostCharacters) return null;
  }
  return text;
}

function isLarge(value: unknown): boolean {
  return countValues(value, LARGE_VALUES) >= LARGE_VALUES;
}

/** It stops counting at the cap. */
function countValues(value: unknown, cap: number): number {
  if (typeof value !== 'object' || value === null) return 1;
  if (value instanceof StreamedList) return cap;
  let count = 1;
  for (const inner of Array.isArray(value) ? value : Object.values(value)) {
    if (count >= cap) break;
    count += countValues(inner, cap - count);
  }
  return count;
}

async function* writesOf(value: unknown): AsyncGenerator<string> {
  let text = '';
  await nextSlice();
  for await (const piece of piecesOf(value)) {
    text += piece;
    if (text.length >= WRITE_CHARACTERS) {
      yield text;
      text = '';
    }
    if (isSliceOver()) await nextSlice();
  }
  yield text;
}

async function* piecesOf(value: unknown): AsyncGenerator<string> {
  if (!isLarge(value)) yield JSON.stringify(value);
  else if (value instanceof StreamedList) yield* arrayPieces(value.chunks);
  else if (Array.isArray(value)) yield* arrayPieces(chunksOf(value, ITEMS_A_CHUNK));
  else yield* objectPieces(value as object);
}

async function* arrayPieces(chunks: StreamedList<unknown>['chunks']): AsyncGenerator<string> {
  let separator = '';
  yield '[';
  for await (const chunk of chunks) {
    for (const item of chunk) {
      if (isLarge(item)) {
        yield separator;
        yield* piecesOf(item);
      } else {
        yield separator + JSON.stringify(item ?? null);
      }
      separator = ',';
    }
  }
  yield ']';
}

async function* objectPieces(object: object): AsyncGenerator<string> {
  let separator = '';
  yield '{';
  for (const [key, value] of Object.entries(object)) {
    if (value === undefined) continue;
    yield `${separator}${JSON.stringify(key)}:`;
    yield* piecesOf(value);
    separator = ',';
  }
  yield '}';
}
