export type Release = () => void;

/** Lets callers in one at a time, in the order that they asked. */
export class Lock {
  private tail: Promise<void> = Promise.resolve();

  acquire(): Promise<Release> {
    const previous = this.tail;
    return new Promise((granted) => {
      this.tail = new Promise((release) => {
        void previous.then(() => granted(release));
      });
    });
  }

  async run<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const release = await this.acquire();
    try {
      return await work();
    } finally {
      release();
    }
  }
}
