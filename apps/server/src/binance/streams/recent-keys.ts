import { findUsableKey, unrevokedKeyIds, type UsableKey } from '../../modules/accounts/api-keys/api-keys';
import type { Services } from '../../modules/services';

interface Entry {
  key: UsableKey;
  isInUse: boolean;
}

/** The keys that sockets are using. Reading and decrypting one costs more than the order that it signs. */
export class RecentKeys {
  private entries = new Map<string, Entry>();

  constructor(private readonly services: Services) {
    services.sessions.onEnd(async (memberId) => this.keepOnly(({ key }) => key.memberId !== memberId));
  }

  async find(apiKey: string, address: string): Promise<UsableKey | null> {
    // A look-up that a revocation overtakes must end in the map that was thrown away.
    const { entries } = this;
    const name = `${apiKey} ${address}`;
    const key = entries.get(name)?.key ?? (await findUsableKey(this.services, apiKey, address));
    if (key) entries.set(name, { key, isInUse: true });
    return key;
  }

  /** Forgets the keys that are idle, and those that another process has revoked. */
  async recheck(): Promise<void> {
    const ids = [...this.entries.values()].filter(({ isInUse }) => isInUse).map(({ key }) => key.id);
    let valid = new Set<number>();
    try {
      valid = await unrevokedKeyIds(this.services, ids);
    } finally {
      this.keepOnly(({ key }) => valid.has(key.id));
      for (const entry of this.entries.values()) entry.isInUse = false;
    }
  }

  private keepOnly(isKept: (entry: Entry) => boolean): void {
    this.entries = new Map([...this.entries].filter(([, entry]) => isKept(entry)));
  }
}
