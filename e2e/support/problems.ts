import type { Page } from '@playwright/test';
import { LAN_HOST } from './chromium';

/** Console errors, uncaught errors, policy violations and requests to other hosts. Any of them fails a test. */
export class Problems {
  readonly #seen: string[] = [];
  readonly #allowed: RegExp[] = [];
  readonly #ownHosts: string[];

  constructor(port: string) {
    this.#ownHosts = [`127.0.0.1:${port}`, `${LAN_HOST}:${port}`];
  }

  /** For what a test causes on purpose. Chromium logs every refused request, as "status of 400" for one. */
  allow(pattern: RegExp) {
    this.#allowed.push(pattern);
  }

  async watch(page: Page) {
    page.on('pageerror', (error) => this.#seen.push(`Uncaught: ${error.stack}`));
    page.on('console', (message) => {
      if (message.type() === 'error') this.#seen.push(`${message.text()} ${message.location().url}`);
    });
    page.on('request', (request) => {
      const { protocol, host } = new URL(request.url());
      if (protocol.startsWith('http') && !this.#ownHosts.includes(host))
        this.#seen.push(`Request to ${host}`);
    });
    await page.addInitScript(() => {
      addEventListener('securitypolicyviolation', (event) => {
        console.error(`Policy violation: ${event.violatedDirective} ${event.blockedURI}`);
      });
    });
  }

  unexpected() {
    return this.#seen.filter((problem) => !this.#allowed.some((pattern) => pattern.test(problem)));
  }
}
