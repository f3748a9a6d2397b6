import { AppError } from './app-error';

/** A rate limit that knows when it ends. */
export class RetryLater extends AppError {
  constructor(readonly seconds: number) {
    super('RATE_LIMITED');
  }
}
