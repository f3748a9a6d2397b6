import { createLeanClient, type Client, type ClientOptions } from './client';
import { endpoints } from './endpoints/table';

export interface CheckedClientOptions extends Omit<ClientOptions, 'onData'> {
  /** Checks each answer against the endpoint's output schema. */
  checkOutput?: boolean;
}

export function createClient({ checkOutput, ...options }: CheckedClientOptions): Client {
  if (!checkOutput) return createLeanClient(options);
  return createLeanClient({ ...options, onData: (name, data) => void endpoints[name].output.parse(data) });
}
