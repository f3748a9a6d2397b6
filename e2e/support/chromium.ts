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

function find(names: string[]) {
  const { CHROMIUM_PATH, PATH = '' } = process.env;
  const onPath = PATH.split(delimiter).flatMap((directory) => names.map((name) => join(directory, name)));
  return (CHROMIUM_PATH ? [CHROMIUM_PATH] : onPath).find((path) => existsSync(path));
}

export const chromiumPath = find(NAMES);

/** Chromium without its windows and profile services, which opens a page for much less. */
export const headlessShellPath = chromiumPath && find(['chromium-headless-shell']);

export const NO_CHROMIUM =
  'Chromium was not found. Install it (on Debian: apt-get install chromium), or set CHROMIUM_PATH.';
