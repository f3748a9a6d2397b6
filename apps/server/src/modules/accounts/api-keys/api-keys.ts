import { randomBytes } from 'node:crypto';
import { BlockList, isIPv6 } from 'node:net';
import type { ApiKey, ApiKeyScope, CreatedApiKey, NewApiKey } from '@partbook/contracts';
import type { ApiKey as ApiKeyRow } from '@partbook/prisma/sqlite';
import type { Queries } from '../../../platform/database/database';
import { findByKeys } from '../../../platform/database/scan';
import type { Services } from '../../services';

export interface UsableKey {
  id: number;
  memberId: number;
  scope: ApiKeyScope;
  secret: string;
  reuseClientOrderIds: boolean;
}

type KeySettings = Omit<NewApiKey, 'password' | 'proof'>;

function addressesOf(row: ApiKeyRow): string[] {
  return row.allowedAddresses.split(' ').filter((address) => address !== '');
}

export function presentApiKey(row: ApiKeyRow): ApiKey {
  const { id, label, key, scope, reuseClientOrderIds, createdTime } = row;
  return {
    id: String(id),
    label,
    apiKey: key,
    scope,
    allowedAddresses: addressesOf(row),
    reuseClientOrderIds,
    createdTime: Number(createdTime),
  };
}

/** Key and secret have 64 letters and digits, as bots that were written for Binance expect. */
export async function storeApiKey(
  { database, secrets, clock }: Services,
  memberId: number,
  { label, scope, allowedAddresses, reuseClientOrderIds }: KeySettings,
  queries: Queries = database.prisma,
): Promise<CreatedApiKey> {
  const apiSecret = randomBytes(32).toString('hex');
  const row = await queries.apiKey.create({
    data: {
      memberId,
      label,
      scope,
      key: randomBytes(32).toString('hex'),
      encryptedSecret: secrets.encrypt(apiSecret),
      allowedAddresses: allowedAddresses.join(' '),
      reuseClientOrderIds,
      createdTime: clock.now(),
    },
  });
  return { ...presentApiKey(row), apiSecret };
}

/** Null for a key that is unknown or may not be used from this address. Never cached, so revoking works at once. */
export async function findUsableKey(
  { database, secrets }: Services,
  key: string,
  address: string,
): Promise<UsableKey | null> {
  const row = await database.priority.apiKey.findUnique({ where: { key } });
  if (!row || !isAllowed(address, addressesOf(row))) return null;
  return {
    id: row.id,
    memberId: row.memberId,
    scope: row.scope,
    secret: secrets.decrypt(row.encryptedSecret),
    reuseClientOrderIds: row.reuseClientOrderIds,
  };
}

export async function unrevokedKeyIds({ database }: Services, ids: number[]): Promise<Set<number>> {
  const keys = await findByKeys(ids, (some) =>
    database.prisma.apiKey.findMany({ where: { id: { in: some } }, select: { id: true } }),
  );
  return new Set(keys.map(({ id }) => id));
}

function isAllowed(address: string, allowed: string[]): boolean {
  if (allowed.length === 0) return true;
  const familyOf = (ip: string): 'ipv4' | 'ipv6' => (isIPv6(ip) ? 'ipv6' : 'ipv4');
  const list = new BlockList();
  for (const entry of allowed) {
    const [network = '', prefix] = entry.split('/');
    if (prefix === undefined) list.addAddress(network, familyOf(network));
    else list.addSubnet(network, Number(prefix), familyOf(network));
  }
  return list.check(address, familyOf(address));
}
