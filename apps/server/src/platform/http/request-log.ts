import { LogController, type FastifyReply, type FastifyRequest } from 'fastify';
import { logFailure } from './failure';

/** Fastify's own lines hold the URL. These name the route instead, because a URL may hold a secret. */
export class RequestLog extends LogController {
  constructor() {
    super({ disableRequestLogging: true });
  }

  override requestCompleted(_error: unknown, request: FastifyRequest, reply: FastifyReply): void {
    const line = {
      method: request.method,
      route: request.routeOptions.url,
      status: reply.statusCode,
      ms: Math.round(reply.elapsedTime),
      ip: request.ip,
    };
    request.log.info(line, 'Request answered');
  }

  /** A reply that has begun can only be cut off, so the log alone says why. */
  override streamError(error: unknown, request: FastifyRequest): void {
    logFailure(request, error, { route: request.routeOptions.url });
  }

  override replyAlreadySent(_error: unknown, request: FastifyRequest): void {
    request.log.warn({ route: request.routeOptions.url }, 'A request was answered twice');
  }

  override headersAlreadySent(error: unknown, request: FastifyRequest): void {
    this.replyAlreadySent(error, request);
  }
}
