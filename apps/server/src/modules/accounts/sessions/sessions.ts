import { setImmediate as nextTurn } from 'node:timers/promises';
import { DAY_MS, MINUTE_MS } from '@partbook/contracts';
import { AppError } from '../../../platform/app-error';
import type { Clock } from '../../../platform/clock';
import type { Database, Queries } from '../../../platform/database/database';
import { newToken, sha256 } from '../../../platform/tokens';

const IDLE_LIFETIME_MS = 7 * DAY_MS;
const CACHE_MS = 5000;

type EndListener = (memberId: number) => Promise<void>;

/** Members' sessions. Tokens are random and stored hashed; an ended one is kept, to tell it from an unknown one. */
export class Sessions {
  private readonly cache = new Map<string, Promise<number>>();
  private cachedSince = 0;
  private turn: Promise<void> | null = null;
  private readonly endListeners: EndListener[] = [];

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async open(memberId: number): Promise<string> {
    const token = newToken();
    await this.openWithin(this.database.prisma, memberId, token);
    return token;
  }

  async openWithin(queries: Queries, memberId: number, token: string): Promise<void> {
    await queries.session.create({
      data: { tokenHash: sha256(token), memberId, lastSeenTime: this.clock.now() },
    });
  }

  /** The member that a token belongs to. It counts as activity, and asks the database at most every 5 seconds. */
  authenticate(token: string): Promise<number> {
    const now = this.clock.now();
    if (Math.abs(now - this.cachedSince) > CACHE_MS) {
      this.cache.clear();
      this.cachedSince = now;
    }
    const cached = this.cache.get(token);
    if (cached) return cached;

    const checking = this.check(token, now);
    this.cache.set(token, checking);
    checking.catch(() => this.cache.delete(token));
    return checking;
  }

  async isValid(token: string): Promise<boolean> {
    try {
      await this.authenticate(token);
      return true;
    } catch (error) {
      if (error instanceof AppError) return false;
      throw error;
    }
  }

  /** Ends one session of a member, or all of them. */
  async end(memberId: number, token?: string): Promise<void> {
    const tokenHash = token === undefined ? undefined : sha256(token);
    await this.database.prisma.session.updateMany({ where: { memberId, tokenHash }, data: { ended: true } });
    await this.announceEnd(memberId);
  }

  /** Ends all of a member's sessions as part of a transaction. Call `announceEnd` once it has committed. */
  async endWithin(queries: Queries, memberId: number): Promise<void> {
    await queries.session.updateMany({ where: { memberId }, data: { ended: true } });
  }

  /** Makes this process and its sockets see at once that sessions or API keys have ended. */
  async announceEnd(memberId: number): Promise<void> {
    this.cache.clear();
    for (const listener of this.endListeners) await listener(memberId);
  }

  onEnd(listener: EndListener): void {
    this.endListeners.push(listener);
  }

  /** Checks that go on in the same tick become one query in Prisma, and every session is due at once. */
  private shareTurn(): Promise<void> {
    return (this.turn ??= nextTurn().then(() => {
      this.turn = null;
    }));
  }

  private async check(token: string, now: number): Promise<number> {
    const { priority } = this.database;
    const where = { tokenHash: sha256(token) };
    await this.shareTurn();
    const session = token === '' ? null : await priority.session.findUnique({ where });
    if (!session) throw new AppError('NOT_SIGNED_IN');

    const idleMs = now - Number(session.lastSeenTime);
    if (session.ended || idleMs > IDLE_LIFETIME_MS) throw new AppError('SESSION_ENDED');
    if (idleMs > MINUTE_MS) {
      // A database that cannot be written, on a full disk say, must not lock members out of reading.
      await priority.session.updateMany({ where, data: { lastSeenTime: now } }).catch(() => undefined);
    }
    return session.memberId;
  }
}
