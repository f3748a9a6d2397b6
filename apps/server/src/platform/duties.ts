import { Lock } from './lock';
import type { Stop } from './repeat';

export type Duty = () => Stop | Promise<Stop>;

/** Background work that one process does for all: it runs here for as long as this process is the writer. */
export class Duties {
  private readonly duties: Duty[] = [];
  private stops: Stop[] | null = null;
  private readonly changing = new Lock();

  /** Starts it at once if this process is the writer. */
  add(duty: Duty): Promise<void> {
    return this.changing.run(async () => {
      this.duties.push(duty);
      this.stops?.unshift(await duty());
    });
  }

  begin(): Promise<void> {
    return this.changing.run(async () => {
      if (this.stops) return;
      this.stops = [];
      for (const duty of this.duties) this.stops.unshift(await duty());
    });
  }

  end(): Promise<void> {
    return this.changing.run(async () => {
      const stops = this.stops ?? [];
      this.stops = null;
      for (const stop of stops) await stop();
    });
  }

  /** Ends them for good. */
  close(): Promise<void> {
    this.duties.length = 0;
    return this.end();
  }
}
