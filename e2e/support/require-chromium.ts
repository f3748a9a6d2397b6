import { chromiumPath, NO_CHROMIUM } from './chromium';

export default function requireChromium() {
  if (chromiumPath) return;
  if (process.env.CI) throw new Error(`The browser suite (e2e) cannot run. ${NO_CHROMIUM}`);
  console.warn(`Skipped: the browser suite (e2e). ${NO_CHROMIUM}`);
}
