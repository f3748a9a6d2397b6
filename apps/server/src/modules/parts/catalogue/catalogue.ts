import type { Grade } from '@partbook/contracts';
import {
  TRANSACTION_OPTIONS,
  type Database,
  type Driver,
  type Provider,
  type Queries,
} from '../../../platform/database/database';
import { Lock } from '../../../platform/lock';
import type { Views } from '../../../views/views';
import { PartIndex, type PartListing } from './part-index';
import { readChanges } from './read-changes';

const HEAD = { id: 1 };

export interface CatalogueReader {
  queries: Queries;
  provider: Provider;
  index: PartIndex;
  /** For a reader who has met a row that is newer than the index. */
  catchUp: () => Promise<unknown>;
}

/** Its index is the catalogue as it stood just before this edit. */
export interface Edit extends CatalogueReader {
  /** For every row that the edit writes. */
  revision: number;
  driver: Driver;
}

/** Keeps a process's index of makers and listed parts level with the tables, whichever process edits them. */
export class Catalogue {
  private readonly index = new PartIndex();
  private readonly catchingUp = new Lock();
  private readonly editing = new Lock();
  private revision = 0;

  /** An import reads no market's name, so it may leave the currency out. */
  constructor(
    readonly database: Database,
    private readonly views: Pick<Views, 'currency'> | null = null,
  ) {}

  /** The index, with every edit that was committed before this call. */
  async current(): Promise<PartIndex> {
    const head = await this.database.priority.catalogueHead.findUnique({ where: HEAD });
    const revision = head?.revision ?? 0;
    if (this.views) this.index.priceIn(this.views.currency);
    if (revision > this.revision) await this.catchingUp.run(() => this.catchUp(revision));
    return this.index;
  }

  /** For reading the tables. While the catalogue's revision is `seen`, what it has read is still true. */
  async reader(): Promise<CatalogueReader & { seen: number }> {
    const { prisma, driver } = this.database;
    const index = await this.current();
    const catchUp = (): Promise<PartIndex> => this.current();
    return { queries: prisma, provider: driver.provider, index, catchUp, seen: this.revision };
  }

  async hasParts(): Promise<boolean> {
    return (await this.database.prisma.part.findFirst({ select: { id: true } })) !== null;
  }

  /** For a caller that cannot wait. Another process's newest listing may be missing. */
  knownListing(unit: string): PartListing | undefined {
    return this.index.listing(unit);
  }

  knownListingOf(partId: number, grade: Grade): PartListing | undefined {
    return this.index.listedPart(partId)?.listings.find((listing) => listing.grade === grade);
  }

  /** Runs `work` in a transaction that no other edit overlaps, so what it reads in the index is true. */
  edit<Result>(work: (edit: Edit) => Promise<Result>): Promise<Result> {
    return this.editing.run(async () => {
      for (;;) {
        const { index, provider, seen } = await this.reader();
        const done = await this.database.prisma.$transaction(async (queries) => {
          const { revision } = await queries.catalogueHead.upsert({
            where: HEAD,
            create: { ...HEAD, revision: 1 },
            update: { revision: { increment: 1 } },
          });
          const { driver } = this.database;
          const edit = { queries, driver, provider, index, revision, catchUp: async () => {} };
          if (revision === seen + 1) return { result: await work(edit) };
          // Another process came first. The number goes back, or two processes could foil each other for ever.
          await queries.catalogueHead.update({ where: HEAD, data: { revision: revision - 1 } });
          return null;
        }, TRANSACTION_OPTIONS);
        if (!done) continue;
        await this.current();
        return done.result;
      }
    });
  }

  private async catchUp(revision: number): Promise<void> {
    if (revision <= this.revision) return;
    // Edits wait for this one after another, and each chunk is a short read of an index.
    await this.index.apply(await readChanges(this.database.priority, this.revision));
    this.revision = revision;
  }
}
