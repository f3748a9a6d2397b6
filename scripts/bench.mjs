import { installIfNeeded, runTool, turbo } from './workspace.mjs';

installIfNeeded();
turbo('build');
runTool('tsx', ['bench/main.ts', ...process.argv.slice(2)]);
