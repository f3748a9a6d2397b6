import { defineConfig } from '@playwright/test';
import { CHROMIUM_ARGUMENTS, chromiumPath, headlessShellPath } from './e2e/support/chromium';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/require-chromium.ts',
  // The server is already built, and compiling it again would take most of the first test's time.
  build: { external: ['**/dist/**'] },
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 10_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    timezoneId: 'Asia/Shanghai',
    reducedMotion: 'reduce',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: headlessShellPath ?? chromiumPath, args: CHROMIUM_ARGUMENTS },
  },
});
