import { findUsableKey, type UsableKey } from '../../modules/accounts/api-keys/api-keys';
import type { Services } from '../../modules/services';

/** How late a key that another process revoked can still be used. */
const KEPT_MS = 1000;

/** The keys that sockets have just used. Reading and decrypting one costs more than the order that it signs. */
export class RecentKeys {
  private keys = new Map<string, UsableKey>();
  private keptSince = 0;

  constructor(private readonly services: Services) {
    services.sessions.onEnd(async () => this.forget());
  }

  async find(apiKey: string, address: string): Promise<UsableKey | null> {
    if (performance.now() - this.keptSince > KEPT_MS) this.forget();
    // A look-up that a revocation overtakes must end in the map that was thrown away.
    const { keys } = this;
    const name = `${apiKey} ${address}`;
    const key = keys.get(name) ?? (await findUsableKey(this.services, apiKey, address));
    if (key) keys.set(name, key);
    return key;
  }

  private forget(): void {
    this.keys = new Map();
    this.keptSince = performance.now();
  }
}
