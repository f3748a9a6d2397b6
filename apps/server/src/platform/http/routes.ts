import multipart from '@fastify/multipart';
import {
  ACCESS_LEVELS,
  API_KEY_HEADER,
  languageOf,
  TOKEN_HEADER,
  translate,
  type Endpoint,
  type EndpointGroup,
  type Language,
  type MessageKey,
  type SuccessEnvelope,
} from '@partbook/contracts';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type * as z from 'zod';
import { AppError } from '../app-error';
import { readMultipart, sendFile } from './files';
import { validateInSlices } from './large-inputs';
import { jsonReply, type Streamable } from './large-replies';

/** Resolves to the member that a token belongs to, or throws a named refusal. */
export type Authenticate = (token: string) => Promise<number>;

/** The two ways in which a caller shows who they are. Each resolves to a member, or throws a named refusal. */
export interface Credentials {
  session: Authenticate;
  apiKey: (request: FastifyRequest, endpoint: Endpoint) => Promise<number>;
}

export interface PublicCall {
  request: FastifyRequest;
  reply: FastifyReply;
  language: Language;
  /** The caller's token as sent, unchecked on a public route. */
  token: string;
  /** The member whose API key signed the request. */
  keyHolderId: number | null;
  /** The success envelope's message, which a handler may replace. */
  message: MessageKey;
}

export interface MemberCall extends PublicCall {
  memberId: number;
}

type CallOf<Route extends Endpoint> = Route['access'] extends 'member' ? MemberCall : PublicCall;

type Reply<Route extends Endpoint> = Streamable<z.output<Route['output']>>;

/** A handler for every endpoint of a group, typed by that endpoint's schemas and access level. */
export type Handlers<Group extends EndpointGroup> = {
  [Name in keyof Group]: (
    input: z.output<Group[Name]['input']>,
    call: CallOf<Group[Name]>,
  ) => Reply<Group[Name]> | Promise<Reply<Group[Name]>>;
};

/** Runs before a form is read. It may refuse the call, or hold something while `proceed` reads and handles it. */
type Guard<Call> = (call: Call, proceed: () => Promise<unknown>) => Promise<unknown>;

type Guards<Group extends EndpointGroup> = { [Name in keyof Group]?: Guard<CallOf<Group[Name]>> };

type AnyCall = PublicCall | MemberCall;
type AnyHandler = (input: unknown, call: AnyCall) => unknown;

export interface Route {
  endpoint: Endpoint;
  handler: AnyHandler;
  guard?: Guard<AnyCall>;
}

export function implement<Group extends EndpointGroup>(
  group: Group,
  handlers: Handlers<Group>,
  guards: Guards<Group> = {},
): Route[] {
  return Object.entries(group).map(([name, endpoint]) => ({
    endpoint,
    handler: handlers[name] as AnyHandler,
    guard: guards[name] as Guard<AnyCall> | undefined,
  }));
}

export function registerRoutes(server: FastifyInstance, routes: Route[], credentials: Credentials): void {
  const uploads = routes.filter(({ endpoint }) => endpoint.uploadBytes);
  const others = routes.filter(({ endpoint }) => !endpoint.uploadBytes);
  addRoutes(server, others, credentials);
  // In a scope of its own, so that any other route refuses a form instead of taking it for no input.
  void server.register(async (scope) => {
    await scope.register(multipart);
    addRoutes(scope, uploads, credentials);
  });
}

function addRoutes(server: FastifyInstance, routes: Route[], credentials: Credentials): void {
  for (const route of routes) {
    const { method, path, access, requestsPerMinute, bodyBytes } = route.endpoint;
    if (!ACCESS_LEVELS.includes(access)) throw new Error(`${method} ${path} has no access level`);
    server.route({
      method,
      url: path.replace(/\{(\w+)\}/g, ':$1'),
      bodyLimit: bodyBytes,
      config: requestsPerMinute ? { rateLimit: { max: requestsPerMinute } } : {},
      handler: (request, reply) => answer(route, request, reply, credentials),
    });
  }
}

async function answer(
  { endpoint, handler, guard }: Route,
  request: FastifyRequest,
  reply: FastifyReply,
  credentials: Credentials,
): Promise<unknown> {
  const token = String(request.headers[TOKEN_HEADER] ?? '');
  const language = languageOf(request.headers['accept-language']);
  const isPrivate = endpoint.access === 'member';
  const usesKey = API_KEY_HEADER in request.headers && (isPrivate || endpoint.keyScope !== undefined);
  const keyHolderId = usesKey ? await credentials.apiKey(request, endpoint) : null;
  const memberId = isPrivate ? (keyHolderId ?? (await credentials.session(token))) : undefined;
  const call = { request, reply, language, token, keyHolderId, memberId, message: 'success' as MessageKey };

  const proceed = async (): Promise<unknown> => handler(await readInput(endpoint, request), call);
  const data = await (guard ? guard(call, proceed) : proceed());
  reply.header('cache-control', 'no-store');
  if (data instanceof File) return sendFile(reply, data);
  const envelope: SuccessEnvelope<unknown> = {
    code: 0,
    message: translate({ key: call.message }, language),
    data: data ?? null,
  };
  return jsonReply(reply, envelope);
}

async function readInput(endpoint: Endpoint, request: FastifyRequest): Promise<unknown> {
  const raw = endpoint.uploadBytes
    ? await readMultipart(request, endpoint.uploadBytes)
    : rawInput(endpoint, request);
  const input = await validateInSlices(endpoint.input, raw);
  if (!input.ok) throw new AppError('VALIDATION', { fields: input.fields });
  return input.value;
}

function rawInput(endpoint: Endpoint, request: FastifyRequest): unknown {
  if (endpoint.method === 'POST') return request.body ?? {};
  // A form sends the filters that were left blank as empty strings.
  const given = Object.entries(request.query as object).filter(([, value]) => value !== '');
  return { ...Object.fromEntries(given), ...(request.params as object) };
}
