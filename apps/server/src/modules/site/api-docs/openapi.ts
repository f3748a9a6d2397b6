import {
  API_KEY_HEADER,
  API_SIGNATURE_HEADER,
  API_TIME_HEADER,
  ERROR_STATUS,
  TOKEN_HEADER,
  type Endpoint,
} from '@partbook/contracts';
import * as z from 'zod';
import { capitalised, NamedSchemas } from './named-schemas';

const DIALECTS = {
  '3.1.0': { target: 'draft-2020-12', license: { name: 'MIT', identifier: 'MIT' } },
  '3.0.3': { target: 'openapi-3.0', license: { name: 'MIT' } },
} as const;

export type Dialect = keyof typeof DIALECTS;

const DESCRIPTION = `Amounts, prices and rates are plain decimal strings. Times are epoch milliseconds.
Messages follow \`Accept-Language\`, and are Chinese by default. To try a member's route, call \`/api/uc/login\` (or, in a
sandbox, \`/api/sandbox/member\`) and give its token to **Authorize**. To generate a client, use [/openapi.json](/openapi.json).`;

const SECURITY_SCHEMES = {
  session: { type: 'apiKey', in: 'header', name: TOKEN_HEADER },
  apiKey: { type: 'apiKey', in: 'header', name: API_KEY_HEADER },
  apiTime: { type: 'apiKey', in: 'header', name: API_TIME_HEADER, description: 'Epoch milliseconds' },
  apiSignature: {
    type: 'apiKey',
    in: 'header',
    name: API_SIGNATURE_HEADER,
    description: 'The hex HMAC-SHA256 of time + method + path with query + body',
  },
};

const failureSchema = z.object({
  code: z.int().describe('4000 or 3000 when the session is not valid; otherwise the HTTP status'),
  error: z.enum(Object.keys(ERROR_STATUS)),
  message: z.string(),
  data: z.null(),
  fields: z.record(z.string(), z.string()).optional().describe('With VALIDATION: a message for each field'),
});

/** An OpenAPI document for these entries of the endpoint table. */
export function openApiDocument(
  endpoints: [name: string, endpoint: Endpoint][],
  version: string,
  dialect: Dialect,
): object {
  const schemas = new NamedSchemas(DIALECTS[dialect].target);
  schemas.reference('Failure', failureSchema, 'output');
  const paths: Record<string, Record<string, object>> = {};
  for (const [name, endpoint] of endpoints) {
    paths[endpoint.path] = {
      ...paths[endpoint.path],
      [endpoint.method.toLowerCase()]: operationOf(name, endpoint, schemas),
    };
  }
  return {
    openapi: dialect,
    info: {
      title: 'Partbook',
      version,
      description: DESCRIPTION,
      license: DIALECTS[dialect].license,
    },
    paths,
    components: {
      securitySchemes: SECURITY_SCHEMES,
      schemas: schemas.components,
    },
  };
}

function tagOf(path: string): string {
  if (path.startsWith('/market/')) return 'Market data';
  if (path.startsWith('/api/exchange/')) return 'Trading';
  return path.startsWith('/api/sandbox/') ? 'Sandbox controls' : 'Members';
}

function securityOf({ access, keyScope }: Endpoint): object[] {
  if (access === 'public') return [];
  return keyScope ? [{ session: [] }, { apiKey: [], apiTime: [], apiSignature: [] }] : [{ session: [] }];
}

function operationOf(name: string, endpoint: Endpoint, schemas: NamedSchemas): object {
  const { summary, path, keyScope } = endpoint;
  const failure = { 'application/json': { schema: { $ref: '#/components/schemas/Failure' } } };
  return {
    operationId: name,
    summary,
    ...(keyScope && { description: `An API key needs the ${keyScope} scope.`, 'x-key-scope': keyScope }),
    tags: [tagOf(path)],
    security: securityOf(endpoint),
    ...inputOf(name, endpoint, schemas),
    responses: {
      200: { description: 'Success', content: successOf(name, endpoint, schemas) },
      default: { description: 'A named failure', content: failure },
    },
  };
}

function inputOf(
  name: string,
  { method, path, input, uploadBytes }: Endpoint,
  schemas: NamedSchemas,
): object {
  if (method === 'POST') {
    const schema = schemas.reference(`${capitalised(name)}Body`, input, 'input');
    return {
      requestBody: { content: { [uploadBytes ? 'multipart/form-data' : 'application/json']: { schema } } },
    };
  }
  const { properties = {}, required = [] } = schemas.inline(input, 'input');
  const parameters = Object.entries(properties).map(([field, schema]) => ({
    name: field,
    in: path.includes(`{${field}}`) ? 'path' : 'query',
    required: required.includes(field),
    schema,
  }));
  return { parameters };
}

function successOf(name: string, { output }: Endpoint, schemas: NamedSchemas): object {
  if (output.type === 'file') {
    return { 'application/octet-stream': { schema: { type: 'string', format: 'binary' } } };
  }
  const envelope = z.object({ code: z.literal(0), message: z.string(), data: output });
  const schema = schemas.reference(`${capitalised(name)}Reply`, envelope, 'output');
  return { 'application/json': { schema } };
}
