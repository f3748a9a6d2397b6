import type { WebSocket } from 'ws';
import { usualAllowance, type Allowance } from '../../feed/socket-hub';

const UNLIMITED: Allowance = { take: () => 0 };

/** An address's sockets on the websocket API share one rate, so that opening more gains nothing. */
export class AddressAllowances {
  private readonly shared = new Map<string, { allowance: Allowance; sockets: number }>();

  constructor(private readonly hasLimits: boolean) {}

  for(socket: WebSocket, address: string): Allowance {
    if (!this.hasLimits) return UNLIMITED;
    const entry = this.shared.get(address) ?? { allowance: usualAllowance(), sockets: 0 };
    this.shared.set(address, entry);
    entry.sockets += 1;
    socket.on('close', () => {
      entry.sockets -= 1;
      if (entry.sockets === 0) this.shared.delete(address);
    });
    return entry.allowance;
  }
}
