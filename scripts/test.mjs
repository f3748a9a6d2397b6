import { installIfNeeded, runTool, turbo } from './workspace.mjs';

installIfNeeded();
turbo('build');
process.env.PARTBOOK_JUST_BUILT = '1';
runTool('vitest', ['run']);
runTool('playwright', ['test']);
