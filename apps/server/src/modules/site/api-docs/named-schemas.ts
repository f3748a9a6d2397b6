import * as contracts from '@partbook/contracts';
import * as z from 'zod';

export type JsonSchema = z.core.JSONSchema.JSONSchema;
export type Target = 'draft-2020-12' | 'openapi-3.0';
type Direction = 'input' | 'output';
type Names = z.core.$ZodRegistry<z.GlobalMeta>;

const COMPONENTS = '#/components/schemas/';
const LOCAL_REFERENCE = /^#\/(\$defs|definitions)\//;

export function capitalised(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** The contracts' `orderSchema` is named `Order`. As input, where its defaults are optional, it is `OrderInput`. */
function namesOf(direction: Direction): Names {
  const names: Names = z.registry();
  for (const [exported, schema] of Object.entries(contracts)) {
    const isRecord = schema instanceof z.ZodObject && Object.keys(schema.shape).length > 0;
    if (!(isRecord || schema instanceof z.ZodEnum) || names.has(schema)) continue;
    const name = capitalised(exported.replace(/Schema$/, ''));
    names.add(schema, { id: isRecord && direction === 'input' ? `${name}Input` : name });
  }
  return names;
}

/** Code generators read no `items: false`, so a tuple's length is given by its bounds. */
function loosenTuple(schema: JsonSchema): void {
  if (!schema.prefixItems || schema.items) return;
  delete schema.items;
  schema.minItems = schema.maxItems = schema.prefixItems.length;
}

function pointAtComponents(key: string, value: unknown): unknown {
  return key === '$ref' && typeof value === 'string' ? value.replace(LOCAL_REFERENCE, COMPONENTS) : value;
}

/** Turns zod schemas into JSON Schema, and collects every named one that they use. */
export class NamedSchemas {
  readonly components: Record<string, JsonSchema> = {};
  private readonly names = { input: namesOf('input'), output: namesOf('output') };

  constructor(private readonly target: Target) {}

  /** Names the schema itself too, and gives a reference to it. */
  reference(name: string, schema: z.ZodType, direction: Direction): JsonSchema {
    this.components[name] = this.inline(schema, direction);
    return { $ref: COMPONENTS + name };
  }

  inline(schema: z.ZodType, direction: Direction): JsonSchema {
    const { target } = this;
    // A copy has no name, so its own fields are written out even where the original has one.
    const converted = z.toJSONSchema(schema.clone(schema.def), {
      io: direction,
      target,
      metadata: this.names[direction],
      unrepresentable: 'any',
      override({ zodSchema, jsonSchema }) {
        Object.assign(jsonSchema, z.globalRegistry.get(zodSchema));
        loosenTuple(jsonSchema);
        // zod gives a file this keyword even in OpenAPI 3.0, which does not have it.
        if (target === 'openapi-3.0') delete jsonSchema.contentEncoding;
      },
    });
    const linked = JSON.parse(JSON.stringify(converted), pointAtComponents) as JsonSchema;
    const { $schema: _dialect, $defs, definitions, ...own } = linked;
    Object.assign(this.components, $defs, definitions);
    return own;
  }
}
