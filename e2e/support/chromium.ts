import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** A name for the loopback address that browsers do not trust, like a host on a LAN. */
export const LAN_HOST = 'partbook.test';

export const CHROMIUM_ARGUMENTS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-proxy-server',
  `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
];

function candidates() {
  const { CHROMIUM_PATH, PATH = '' } = process.env;
  if (CHROMIUM_PATH) return [CHROMIUM_PATH];
  return PATH.split(delimiter).flatMap((directory) => NAMES.map((name) => join(directory, name)));
}

export const chromiumPath = candidates().find((path) => existsSync(path));

export const NO_CHROMIUM =
  'Chromium was not found. Install it (on Debian: apt-get install chromium), or set CHROMIUM_PATH.';
