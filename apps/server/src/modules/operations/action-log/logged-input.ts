/** The plain fields of a logged input, as text. */
export type LoggedFields = Partial<Record<string, string>>;

const PLAIN_FIELD = /"(\w+)":("(?:[^"\\]|\\.)*"|[\w.-]+(?=[,}]))/g;

export function fieldsOf(input: string): LoggedFields {
  const fields: LoggedFields = {};
  for (const [name, value] of entriesOf(input)) {
    const items: unknown[] = Array.isArray(value) ? value : [value];
    if (items.every((item) => typeof item !== 'object')) fields[name] ??= items.join(', ');
  }
  return fields;
}

function entriesOf(input: string): [string, unknown][] {
  try {
    return Object.entries(JSON.parse(input) as object);
  } catch {
    // A long input is stored cut short, and is then no longer JSON.
    return Array.from(input.matchAll(PLAIN_FIELD), ([, name = '', value = '']) => [
      name,
      value.replace(/^"|"$/g, ''),
    ]);
  }
}
