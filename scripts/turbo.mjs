import { turbo } from './workspace.mjs';

turbo(process.argv[2]);
