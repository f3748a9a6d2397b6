import { SIMULATED_NETWORK } from '@partbook/contracts';
import * as z from 'zod';

const nodeUrlSchema = z.url({ protocol: /^https?$/ });

function splitEntry(entry: string): { name: string; url: string } {
  const [name = '', ...url] = entry.trim().split('=');
  return { name, url: url.join('=') };
}

function isUsable(networks: { name: string; url: string }[]): boolean {
  const names = new Set(networks.map(({ name }) => name));
  return (
    names.size === networks.length &&
    !names.has(SIMULATED_NETWORK) &&
    networks.every(({ name, url }) => /^[\w-]{1,40}$/.test(name) && nodeUrlSchema.safeParse(url).success)
  );
}

export const evmNetworksSchema = z
  .string()
  .transform((list) => list.split(',').map(splitEntry))
  .refine(isUsable, 'must look like ethereum=https://node.example, with commas between networks');
