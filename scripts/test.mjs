import { installIfNeeded, runTool, turbo } from './workspace.mjs';

installIfNeeded();
turbo('build');
runTool('vitest', ['run']);
runTool('playwright', ['test']);
