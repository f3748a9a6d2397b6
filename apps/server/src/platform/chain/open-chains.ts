import { SetupError } from '../app-error';
import type { Environment } from '../environment';
import type { Chains } from './chain';

/** The configured EVM networks. An exchange that has none never loads viem. */
export async function openEvmChains(environment: Environment): Promise<Chains> {
  const { PARTBOOK_EVM_NETWORKS: networks, PARTBOOK_EVM_MNEMONIC: mnemonic } = environment;
  if (!networks) return new Map();
  if (!mnemonic) {
    throw new SetupError(
      'PARTBOOK_EVM_NETWORKS is set, so set PARTBOOK_EVM_MNEMONIC to the words of its wallet.',
    );
  }
  const { EvmChain } = await import('./evm-chain');
  const { EvmKeys } = await import('./evm-keys');
  const keys = new EvmKeys(mnemonic);
  return new Map(networks.map(({ name, url }) => [name, new EvmChain(name, url, keys)]));
}
