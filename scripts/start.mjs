import { installIfNeeded, turbo } from './workspace.mjs';

installIfNeeded();
turbo('build');

// The server runs in this process, so that Ctrl-C reaches it and it can finish the batch in hand.
process.argv.splice(2, 0, 'sandbox');
await import('../apps/server/dist/cli.js');
