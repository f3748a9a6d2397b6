import {
  ApiError,
  type Client,
  type InputOf,
  type KeyPair,
  type Market,
  type NewMarket,
  type OutputOf,
} from '@partbook/contracts';
import { clientFor, keyClientFor } from './clients';
import { FeedClient } from './feed-client';
import {
  chainControls,
  clockControls,
  faultControls,
  inboxControls,
  requestControls,
  type ChainControls,
  type ClockControls,
  type FaultControls,
  type InboxControls,
  type RequestControls,
} from './helpers';
import { addHistory, addMaker, type HistoryOptions, type MakerControls } from './market';
import { testMember, type TestMember } from './member';

const DEFAULT_SCALE = 8;

type LotOptions = Omit<InputOf<'sandboxLot'>, 'memberId' | 'grade' | 'dateCode'> &
  Partial<Pick<InputOf<'sandboxLot'>, 'grade' | 'dateCode'>>;

/** Shortcuts over a sandbox's real HTTP and websocket endpoints. */
export interface Controls {
  url: string;
  /** A visitor's typed client. The sandbox's controls are its `sandbox…` methods. */
  api: Client;
  /** Opens a market. An asset that does not exist yet is listed first, with 8 decimals. */
  addMarket: (market: NewMarket) => Promise<Market>;
  /** A verified, signed-in member, unless the options say otherwise. */
  addMember: (member?: Partial<InputOf<'sandboxMember'>>) => Promise<TestMember>;
  /** A typed client that signs with an API key, such as that of a member who was added with `apiKey: true`. */
  apiWithKey: (key: Partial<KeyPair>) => Client;
  /** Gives a member an inspected lot, of grade B unless the options say otherwise. */
  addLot: (member: Pick<TestMember, 'id'>, lot: LotOptions) => Promise<OutputOf<'sandboxLot'>>;
  /** Starts a market maker, who quotes around a price that the test steers. */
  addMaker: (terms: InputOf<'sandboxMaker'>) => Promise<MakerControls>;
  /** Gives a market a past: random candles that end at a `price`, or the given `candles`. */
  addHistory: (history: HistoryOptions) => Promise<OutputOf<'sandboxHistory'>>;
  clock: ClockControls;
  chain: ChainControls;
  inbox: InboxControls;
  faults: FaultControls;
  requests: RequestControls;
  /** A socket on the feed, signed in if a member is given. */
  openFeed: (member?: Pick<TestMember, 'token'>) => Promise<FeedClient>;
}

export function controlsFor(url: string): Controls {
  const api = clientFor(url);
  let unnamedMembers = 0;

  async function ensureAsset(unit: string): Promise<void> {
    try {
      await api.asset({ unit });
    } catch (error) {
      if (!(error instanceof ApiError) || error.error !== 'NOT_FOUND') throw error;
      await api.sandboxAsset({ unit, scale: DEFAULT_SCALE });
    }
  }

  async function addMember(member: Partial<InputOf<'sandboxMember'>> = {}): Promise<TestMember> {
    unnamedMembers += 1;
    const username = member.username ?? `member${unnamedMembers}`;
    try {
      return testMember(url, username, await api.sandboxMember({ ...member, username }));
    } catch (error) {
      // A kept directory has the members of earlier runs.
      const isTaken = error instanceof ApiError && error.error === 'ALREADY_EXISTS';
      if (isTaken && member.username === undefined) return addMember(member);
      throw error;
    }
  }

  return {
    url,
    api,
    apiWithKey({ apiKey, apiSecret }) {
      if (!apiKey || !apiSecret) throw new TypeError('There is no key. Add the member with `apiKey: true`.');
      return keyClientFor(url, { apiKey, apiSecret });
    },
    clock: clockControls(api),
    chain: chainControls(api),
    inbox: inboxControls(api),
    faults: faultControls(api),
    requests: requestControls(api),
    async addMarket(market) {
      await ensureAsset(market.base);
      await ensureAsset(market.quote);
      return api.sandboxMarket(market);
    },
    addMember,
    addMaker: (terms) => addMaker(api, terms),
    addHistory: (history) => addHistory(api, history),
    async addLot({ id }, lot) {
      await ensureAsset((await api.site()).currency);
      return api.sandboxLot({ grade: 'B', dateCode: '2601', ...lot, memberId: id });
    },
    async openFeed(member) {
      const feed = await FeedClient.connect(url);
      if (member) {
        feed.send({ op: 'auth', token: member.token });
        await feed.next({ op: 'auth' });
      }
      return feed;
    },
  };
}
