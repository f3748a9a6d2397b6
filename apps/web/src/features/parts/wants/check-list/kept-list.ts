import { stockListSchema, type StockLine } from '@partbook/contracts';
import { useState } from 'react';
import * as z from 'zod';
import { randomId } from '@/shared/api/request-ids';
import { readJson, writeJson } from '@/shared/browser/storage';

const listSchema = z.object({ id: z.string(), lines: stockListSchema.shape.lines });
export type KeptList = z.infer<typeof listSchema>;

/** The seller's own ticks, by position. Any other line is ticked if it is in demand. */
const ticksSchema = z.record(z.string(), z.boolean());
export type Ticks = z.infer<typeof ticksSchema>;

interface Kept {
  list: KeptList | undefined;
  ticks: Ticks;
  setLines: (lines: StockLine[]) => void;
  setTicks: (ticks: Ticks) => void;
}

function useKeptInTab<Value>(
  key: string,
  schema: z.ZodType<Value>,
): [Value | undefined, (value: Value) => void] {
  const [value, setValue] = useState(() => schema.safeParse(readJson(key, 'sessionStorage')).data);
  function keep(next: Value): void {
    setValue(next);
    writeJson(key, next, 'sessionStorage');
  }
  return [value, keep];
}

/** The list stays in this tab, through a reload or a look at a part's page. */
export function useKeptList(memberId: string): Kept {
  const [list, setList] = useKeptInTab(`checkedList:${memberId}`, listSchema);
  const [ticks = {}, setTicks] = useKeptInTab(`checkedListTicks:${memberId}`, ticksSchema);
  function setLines(lines: StockLine[]): void {
    setList({ id: randomId(), lines });
    setTicks({});
  }
  return { list, ticks, setLines, setTicks };
}
