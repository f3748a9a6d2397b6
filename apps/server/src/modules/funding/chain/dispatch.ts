import { DAY_MS } from '@partbook/contracts';
import type { DispatchRecord } from '../../../core/funding/records';
import {
  ChainError,
  type ChainAsset,
  type GasTerms,
  type TransferOrder,
} from '../../../platform/chain/chain';
import { dispatchFromRow } from '../../../writer/funding-rows';
import { alertOperators } from '../../notices/notices';
import { coinOf, ignoreRefusal, type Pass } from './pass';

export interface Plan extends Pick<DispatchRecord, 'purpose' | 'withdrawalId' | 'nonce'> {
  order: TransferOrder;
  gas: GasTerms;
  replaces?: string;
}

export function gasCost({ gasLimit, gasPrice }: GasTerms): bigint {
  return gasLimit * gasPrice;
}

/** An eighth more: what a base fee can rise by in a block, and more than nodes ask of a replacement. */
export function raised(gasPrice: bigint): bigint {
  return gasPrice + (gasPrice + 7n) / 8n;
}

/** Oldest first. */
export async function openDispatches({ services, chain }: Pass): Promise<DispatchRecord[]> {
  const rows = await services.database.prisma.dispatch.findMany({
    where: { open: true },
    orderBy: { id: 'asc' },
  });
  return rows.filter(({ network }) => network === chain.network).map(dispatchFromRow);
}

/** Signs, stores, and only then broadcasts. What the writer refuses to store never leaves this process. */
export async function dispatch(pass: Pass, { order, gas, ...plan }: Plan): Promise<void> {
  const { services, chain } = pass;
  const { txid, signed } = await chain.sign(order, plan.nonce, gas);
  // A settled sweep that a deep reorganisation dropped is signed to the very same bytes.
  const isStored = (await services.database.prisma.dispatch.count({ where: { txid } })) > 0;
  const record = {
    ...plan,
    txid,
    signed,
    network: chain.network,
    sender: order.from.address,
    unit: order.asset.unit,
    recipient: order.recipient,
    amount: String(order.amount),
    gasPrice: String(gas.gasPrice),
  };
  if (isStored || (await services.commands.send('storeDispatch', record).catch(ignoreRefusal))) {
    await broadcast(pass, { txid, signed });
  }
}

/** A node's refusal holds up nothing else: the transaction is stored, and the next round sends it again. */
export async function broadcast(
  { services, chain }: Pass,
  { txid, signed }: Pick<DispatchRecord, 'txid' | 'signed'>,
): Promise<void> {
  await chain.broadcast(signed).catch((error: unknown) => {
    if (!(error instanceof ChainError)) throw error;
    services.logger.warn({ network: chain.network, txid, reason: error.message }, 'A broadcast failed');
  });
}

export async function nextHotNonce({ services, chain }: Pass): Promise<number> {
  const { network, hotWallet } = chain;
  const newest = await services.database.prisma.dispatch.findFirst({
    where: { network, sender: hotWallet.address },
    orderBy: { nonce: 'desc' },
  });
  return Math.max(await chain.nonce(hotWallet.address, 'pending'), (newest?.nonce ?? -1) + 1);
}

/** What the hot wallet holds, less what its unmined transactions will take. */
async function spareFunds(pass: Pass, asset: ChainAsset, exceptNonce?: number): Promise<bigint> {
  const { chain } = pass;
  const { address } = chain.hotWallet;
  const mined = await chain.nonce(address, 'latest');
  const unmined = (await openDispatches(pass)).filter(
    ({ sender, nonce }) => sender === address && nonce >= mined && nonce !== exceptNonce,
  );
  let spare = await chain.balance(address, asset);
  for (const { unit, amount, signed } of new Map(unmined.map((sent) => [sent.nonce, sent])).values()) {
    if (unit === asset.unit) spare -= amount;
    if (asset.contract === null) spare -= gasCost(chain.gasTermsOf(signed));
  }
  return spare;
}

/** Whether the hot wallet can spare an amount. If not, the operators are told, once a day. */
export async function hotWalletHas(
  pass: Pass,
  asset: ChainAsset,
  amount: bigint,
  exceptNonce?: number,
): Promise<boolean> {
  const { services, chain } = pass;
  if (chain.isSimulated || (await spareFunds(pass, asset, exceptNonce)) >= amount) return true;
  const values = { network: chain.network, address: chain.hotWallet.address, unit: asset.unit };
  const cause = `dry:${asset.unit}:${Math.floor(services.clock.now() / DAY_MS)}`;
  await alertOperators(services, { cause, message: { key: 'hotWalletDry', values } });
  return false;
}

/** Whether the hot wallet has the coin that an order takes: its gas, and its amount unless that is a token. */
export async function hotWalletCanSend(
  pass: Pass,
  { asset, amount }: TransferOrder,
  gas: GasTerms,
  exceptNonce?: number,
): Promise<boolean> {
  const coin = coinOf(pass);
  if (!coin) return pass.chain.isSimulated;
  return hotWalletHas(pass, coin, gasCost(gas) + (asset.contract === null ? amount : 0n), exceptNonce);
}
