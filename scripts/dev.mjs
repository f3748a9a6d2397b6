import { installIfNeeded, turbo } from './workspace.mjs';

installIfNeeded();
turbo('dev');
