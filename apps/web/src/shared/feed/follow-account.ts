import { useSession } from '../session/session';
import { authenticate, connect } from './connection';

/** Keeps the socket signed in as whoever holds the session, so that their queries stay current. */
export function followAccount(): void {
  useSession.subscribe((session, before) => {
    const hasChanged =
      session.token !== before.token ||
      session.checked !== before.checked ||
      session.member?.id !== before.member?.id;
    if (!hasChanged || !session.member) return;
    connect();
    authenticate();
  });
}
