import { canonicalDecimal, sandboxEndpoints } from '@partbook/contracts';
import { storeApiKey } from '../modules/accounts/api-keys/api-keys';
import { readWallet } from '../modules/funding/wallets/wallets';
import { auditInWorker } from '../modules/operations/audit/audit-in-worker';
import type { Services } from '../modules/services';
import { describeMarket } from '../modules/trading/markets/queries';
import { implement, type Route } from '../platform/http/routes';
import { presentAsset } from '../presenters/market';
import { advanceClock } from './clock';
import { readInbox } from './inbox';
import { saveSandboxAsset } from './listings';
import { createSandboxMember } from './members';

export function sandboxRoutes(services: Services): Route[] {
  const { commands, sessions } = services;
  return implement(sandboxEndpoints, {
    sandboxAsset: async (asset) => presentAsset(await saveSandboxAsset(services, asset)),
    sandboxMarket: async (market) => describeMarket(services, await commands.send('createMarket', market)),
    sandboxUpdateMarket: async (edits) =>
      describeMarket(services, await commands.send('updateMarket', edits)),
    async sandboxMember(member) {
      const { id, email } = await createSandboxMember(services, member);
      const created = { id: String(id), email, token: await sessions.open(id) };
      if (!member.apiKey) return created;
      const { apiKey, apiSecret } = await storeApiKey(services, id, {
        label: 'Sandbox',
        scope: 'TRADE',
        allowedAddresses: [],
        reuseClientOrderIds: member.reuseClientOrderIds ?? false,
      });
      return { ...created, apiKey, apiSecret };
    },
    async sandboxFaucet({ unit, amount, requestId }, { memberId }) {
      const grant = { memberId, unit, amount };
      if (requestId) {
        const identity = {
          scope: `faucet:${memberId}`,
          id: requestId,
          contents: [unit, canonicalDecimal(amount)],
        };
        await commands.sendOnce('grantFunds', grant, identity);
      } else {
        await commands.send('grantFunds', grant);
      }
      return readWallet(services, memberId, unit);
    },
    sandboxInbox: ({ to }) => readInbox(services, to),
    sandboxClock: async ({ advanceSeconds }) => ({ now: await advanceClock(services, advanceSeconds) }),
    sandboxAudit: () => auditInWorker(services),
  });
}
