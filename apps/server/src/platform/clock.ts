/** The exchange's time, in epoch milliseconds. Only the sandbox ever moves it from the real time. */
export class Clock {
  offsetMs = 0;

  now(): number {
    return Date.now() + this.offsetMs;
  }

  setTo(time: number): void {
    this.offsetMs = time - Date.now();
  }
}
