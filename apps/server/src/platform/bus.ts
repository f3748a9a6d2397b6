import type { Logger } from './logger';

export type Unsubscribe = () => void;

/** Hands events to listeners in this process. A listener that throws harms neither the sender nor the others. */
export class Bus<Event> {
  private readonly listeners = new Set<(event: Event) => void>();

  constructor(private readonly logger: Logger) {}

  subscribe(listener: (event: Event) => void): Unsubscribe {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  publish(event: Event): void {
    for (const listener of this.listeners) {
      try {
        listener(event);
      } catch (error) {
        this.logger.error({ err: error }, 'An event listener failed');
      }
    }
  }
}
