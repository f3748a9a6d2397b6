import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';

export interface DataOptions {
  data: string;
}

export interface ServerOptions extends DataOptions {
  host: string;
  port: number;
}

export const SANDBOX_DATA = 'data/sandbox';
export const LIVE_DATA = 'data/live';

/** For commands that read an exchange: the live one, unless there is only a sandbox. */
export function existingData(): string {
  return existsSync(SANDBOX_DATA) && !existsSync(LIVE_DATA) ? SANDBOX_DATA : LIVE_DATA;
}

export function withDataOption(command: Command, defaultDirectory: string): Command {
  const description = 'the directory that holds the exchange';
  return command.option('--data <dir>', description, (path) => resolve(path), resolve(defaultDirectory));
}

export function withServerOptions(command: Command, defaultDirectory: string): Command {
  return withDataOption(command, defaultDirectory)
    .option('--host <host>', 'the address to listen on', '127.0.0.1')
    .option('--port <port>', 'the port to listen on; 0 picks a free one', readPort, 4000);
}

function readPort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('It must be from 0 to 65535.');
  return Number(text);
}
