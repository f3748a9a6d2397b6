import {
  erc20Abi,
  getAbiItem,
  getAddress,
  parseEventLogs,
  type Address,
  type Hash,
  type PublicClient,
  type Transaction,
  type TransactionReceipt,
} from 'viem';
import type { Activity, BlockRange, ChainAsset, Payment } from './chain';

const TRANSFER = getAbiItem({ abi: erc20Abi, name: 'Transfer' });

/** Finds candidates in blocks and logs, and believes only their receipts. */
export async function readBlocks(
  client: PublicClient,
  hotWallet: string,
  range: BlockRange,
): Promise<Activity> {
  const { from, to, assets } = range;
  const heights = Array.from({ length: to - from + 1 }, (_, offset) => BigInt(from + offset));
  const blocks = await Promise.all(
    heights.map((blockNumber) => client.getBlock({ blockNumber, includeTransactions: true })),
  );
  const transactions = blocks.flatMap((block) => block.transactions);
  const filled = blocks.filter((block) => block.transactions.length > 0);
  const logged = await Promise.all(filled.map(({ hash }) => tokenRecipients(client, hash, assets)));
  const candidates = [...coinRecipients(transactions), ...logged.flat()];
  const watched = await range.watched([...new Set(candidates.map(({ recipient }) => recipient))]);
  const wanted = new Set(
    candidates.filter(({ recipient }) => watched.has(recipient)).map(({ txid }) => txid),
  );

  const activity: Activity = { received: [], sent: [] };
  for (const transaction of transactions) {
    const isSent = transaction.from.toLowerCase() === hotWallet.toLowerCase();
    if (!isSent && !wanted.has(transaction.hash)) continue;
    const receipt = await client.getTransactionReceipt({ hash: transaction.hash });
    const payments = paymentsIn(transaction, receipt, assets);
    activity.received.push(...payments.filter(({ recipient }) => watched.has(recipient)));
    if (isSent) {
      const payment = payments.find(({ sender }) => sender === hotWallet) ?? null;
      const { hash: txid, nonce } = transaction;
      activity.sent.push({ txid, nonce, height: Number(receipt.blockNumber), payment });
    }
  }
  return activity;
}

interface Candidate {
  txid: Hash;
  recipient: string;
}

function coinRecipients(transactions: Transaction[]): Candidate[] {
  return transactions.flatMap(({ hash, to, value }) =>
    to && value > 0n ? [{ txid: hash, recipient: getAddress(to) }] : [],
  );
}

/** Asked by hash: a node that lacks the block then says so, where by number it would answer that there are none. */
async function tokenRecipients(
  client: PublicClient,
  blockHash: Hash,
  assets: ChainAsset[],
): Promise<Candidate[]> {
  const address = assets.flatMap(({ contract }) => (contract === null ? [] : [contract as Address]));
  if (address.length === 0) return [];
  const logs = await client.getLogs({ address, event: TRANSFER, strict: true, blockHash });
  return logs.map((log) => ({ txid: log.transactionHash, recipient: getAddress(log.args.to) }));
}

type Movement = Pick<Payment, 'position' | 'sender' | 'recipient' | 'amount'>;

/** A log's index in its block changes in a reorganisation; its place in its own transaction does not. */
export function tokenMovements(receipt: TransactionReceipt, contract: string): Movement[] {
  return receipt.logs.flatMap((log, index) => {
    if (getAddress(log.address) !== contract) return [];
    return parseEventLogs({ abi: [TRANSFER], logs: [log], strict: true }).map(({ args }) => ({
      position: index + 1,
      sender: getAddress(args.from),
      recipient: getAddress(args.to),
      amount: args.value,
    }));
  });
}

function coinMovements({ from, to, value }: Transaction): Movement[] {
  return to ? [{ position: 0, sender: getAddress(from), recipient: getAddress(to), amount: value }] : [];
}

function paymentsIn(transaction: Transaction, receipt: TransactionReceipt, assets: ChainAsset[]): Payment[] {
  if (receipt.status !== 'success') return [];
  const place = { txid: transaction.hash, height: Number(receipt.blockNumber), blockHash: receipt.blockHash };
  return assets.flatMap(({ unit, contract }) => {
    const movements = contract === null ? coinMovements(transaction) : tokenMovements(receipt, contract);
    return movements.filter(({ amount }) => amount > 0n).map((movement) => ({ ...place, ...movement, unit }));
  });
}
