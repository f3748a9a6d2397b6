import { randomInt } from 'node:crypto';
import { english, hdKeyToAccount, HDKey, type HDAccount } from 'viem/accounts';
import { mnemonicToSeedSync, validateMnemonic } from '@scure/bip39';
import { SetupError } from '../app-error';

type Path = `m/44'/60'/${string}`;

/** The first account of any ordinary wallet that is given the same words. */
export const HOT_WALLET_PATH: Path = "m/44'/60'/0'/0/0";

/** Hardened, so that one address's key tells nothing of another's. */
export function randomDepositPath(): Path {
  return `m/44'/60'/1'/0'/${randomInt(2 ** 31)}'`;
}

export class EvmKeys {
  // A private field of the language's own, which no logger or serialiser can reach.
  readonly #root: HDKey;

  constructor(mnemonic: string) {
    const words = mnemonic.trim().toLowerCase().split(/\s+/).join(' ');
    if (!validateMnemonic(words, english)) {
      throw new SetupError('PARTBOOK_EVM_MNEMONIC: must be the 12 to 24 English words of a BIP-39 wallet');
    }
    this.#root = HDKey.fromMasterSeed(mnemonicToSeedSync(words));
  }

  accountAt(path: string): HDAccount {
    return hdKeyToAccount(this.#root, { path: path as Path });
  }
}
