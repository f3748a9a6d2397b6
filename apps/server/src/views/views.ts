import { DEFAULT_CURRENCY, LIMITS, type AssetKind } from '@partbook/contracts';
import type { AssetRecord } from '../core/listings/records';
import { tradeFromRow } from '../mappers/trading';
import { AppError } from '../platform/app-error';
import { Bus } from '../platform/bus';
import type { Clock } from '../platform/clock';
import type { Database } from '../platform/database/database';
import type { Logger } from '../platform/logger';
import type { Commit, WriterEvent } from '../writer/events';
import { readCommitNumber } from '../writer/load-state';
import { loadViews, type ViewData } from './load-views';
import { MarketView } from './market-view';
import { Ranking } from './ranking';
import { dayStart } from './rolling-day';

/** After a reset, everything that was derived from the views must be sent again. */
export type ViewEvent = { type: 'applied'; commit: Commit } | { type: 'reset' };

/** Listings and market data in memory. It follows the writer's commits, and reloads when it misses one. */
export class Views {
  readonly events: Bus<ViewEvent>;
  private data: ViewData = { commitNumber: 0, lastTradeId: 0, assets: new Map(), markets: new Map() };
  private siteCurrency = DEFAULT_CURRENCY;
  private isAnyAssetDigital = false;
  private loading: Promise<void> | null = null;
  private arrivedWhileLoading: Commit[] = [];
  private commitNumberAtLastCheck = 0;
  private readonly rankings = new Map<AssetKind | undefined, Ranking>();
  private rankedDayStart = 0;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {
    this.events = new Bus(logger);
  }

  get isLoading(): boolean {
    return this.loading !== null;
  }

  /** The unit in which parts are priced, and storage and delivery are paid. It may not be listed yet. */
  get currency(): string {
    return this.siteCurrency;
  }

  /** False on a parts-only site. */
  get hasDigitalAssets(): boolean {
    return this.isAnyAssetDigital;
  }

  assets(): AssetRecord[] {
    return [...this.data.assets.values()];
  }

  markets(): MarketView[] {
    return [...this.data.markets.values()];
  }

  findMarket(symbol: string): MarketView | undefined {
    return this.data.markets.get(symbol);
  }

  market(symbol: string): MarketView {
    const market = this.findMarket(symbol);
    if (!market) throw new AppError('NOT_FOUND', { message: { key: 'unknownMarket', values: { symbol } } });
    return market;
  }

  findAsset(unit: string): AssetRecord | undefined {
    return this.data.assets.get(unit);
  }

  asset(unit: string): AssetRecord {
    const asset = this.findAsset(unit);
    if (!asset) throw new AppError('NOT_FOUND', { message: { key: 'unknownAsset', values: { unit } } });
    return asset;
  }

  /** The busiest markets of one kind of asset, or of all. Every reader shares it until the minute ends. */
  ranking(kind: AssetKind | undefined, now: number): Ranking {
    if (this.rankedDayStart !== dayStart(now)) this.rankings.clear();
    this.rankedDayStart = dayStart(now);
    const isOfKind = ({ rules }: MarketView): boolean =>
      kind === undefined || this.asset(rules.base).kind === kind;
    const ranking = this.rankings.get(kind) ?? new Ranking(this.data.markets.values(), isOfKind, now);
    this.rankings.set(kind, ranking);
    return ranking;
  }

  /** The market, with its latest trades complete. */
  async marketWithTrades(symbol: string): Promise<MarketView> {
    const market = this.market(symbol);
    if (!market.hasOlderTrades) return market;
    const rows = await this.database.prisma.trade.findMany({
      where: { symbol, id: { lte: this.data.lastTradeId } },
      orderBy: { id: 'desc' },
      take: LIMITS.latestTrades,
    });
    market.addOlderTrades(rows.map(tradeFromRow));
    return this.marketWithTrades(symbol);
  }

  follow(event: WriterEvent): void {
    if (event.type === 'committed') this.receive(event.commit);
    else if (event.commitNumber > this.data.commitNumber) this.reloadInBackground();
  }

  /** Catches a lost event that no later one exposes. One check's grace lets an event in flight arrive. */
  async checkForGap(): Promise<void> {
    if (this.commitNumberAtLastCheck > this.data.commitNumber) await this.reload();
    this.commitNumberAtLastCheck = await readCommitNumber(this.database.prisma);
  }

  reload(): Promise<void> {
    return (this.loading ??= this.load());
  }

  async settled(): Promise<void> {
    await this.loading?.catch(() => undefined);
  }

  private async load(): Promise<void> {
    try {
      this.data = await this.database.snapshot((queries) => loadViews(queries, this.clock.now()));
      for (const asset of this.data.assets.values()) this.noteAsset(asset);
      this.rankings.clear();
      this.events.publish({ type: 'reset' });
    } finally {
      this.loading = null;
    }
    for (const commit of this.arrivedWhileLoading.splice(0)) this.receive(commit);
  }

  private reloadInBackground(): void {
    this.reload().catch((error: unknown) =>
      this.logger.error({ err: error }, 'The market views cannot load'),
    );
  }

  private receive(commit: Commit): void {
    const expected = this.data.commitNumber + 1;
    if (this.loading) this.arrivedWhileLoading.push(commit);
    else if (commit.commitNumber === expected) this.apply(commit);
    else if (commit.commitNumber > expected) this.reloadInBackground();
  }

  private apply(commit: Commit): void {
    const { assets, markets } = this.data;
    for (const asset of commit.assets) {
      assets.set(asset.unit, asset);
      this.noteAsset(asset);
    }
    for (const rules of commit.markets) {
      const market = markets.get(rules.symbol);
      if (market) market.rules = rules;
      else markets.set(rules.symbol, new MarketView(rules));
    }
    for (const change of commit.books) this.market(change.symbol).applyBook(change);
    for (const trade of commit.trades) this.market(trade.symbol).applyTrade(trade);
    for (const candle of commit.candles) this.market(candle.symbol).applyCandle(candle);
    this.updateRankings(commit);
    this.data.commitNumber = commit.commitNumber;
    this.events.publish({ type: 'applied', commit });
  }

  private noteAsset({ unit, kind, isSiteCurrency }: AssetRecord): void {
    if (isSiteCurrency) this.siteCurrency = unit;
    if (kind === 'DIGITAL') this.isAnyAssetDigital = true;
  }

  private updateRankings({ markets, trades }: Commit): void {
    for (const symbol of new Set([...markets, ...trades].map((record) => record.symbol))) {
      for (const ranking of this.rankings.values()) ranking.update(this.market(symbol));
    }
  }
}
