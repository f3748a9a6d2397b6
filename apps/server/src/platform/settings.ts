import type * as z from 'zod';
import { isUniqueViolation, type Database, type Queries } from './database/database';

/** Settings that are stored together. Every field has a default, so a new field needs no migration. */
export interface SettingGroup<Schema extends z.ZodType> {
  key: string;
  schema: Schema;
}

export class Settings {
  constructor(private readonly database: Database) {}

  async read<Schema extends z.ZodType>(
    { key, schema }: SettingGroup<Schema>,
    queries: Queries = this.database.prisma,
  ): Promise<z.output<Schema>> {
    const row = await queries.setting.findUnique({ where: { key } });
    return schema.parse(JSON.parse(row?.value ?? '{}'));
  }

  /** Stores what `change` makes of the settings. If somebody else writes meanwhile, it runs again. */
  async update<Schema extends z.ZodType>(
    { key, schema }: SettingGroup<Schema>,
    change: (current: z.output<Schema>) => z.output<Schema> | Promise<z.output<Schema>>,
  ): Promise<void> {
    const stored = await this.database.prisma.setting.findUnique({ where: { key } });
    const value = JSON.stringify(await change(schema.parse(JSON.parse(stored?.value ?? '{}'))));
    if (!(await this.replace(key, stored?.value, value))) await this.update({ key, schema }, change);
  }

  async write<Schema extends z.ZodType>(
    { key }: SettingGroup<Schema>,
    settings: z.output<Schema>,
    queries: Queries = this.database.prisma,
  ): Promise<void> {
    const value = JSON.stringify(settings);
    await queries.setting.upsert({ where: { key }, create: { key, value }, update: { value } });
  }

  /** Compare and swap. False if what is stored is no longer `expected`. */
  private async replace(key: string, expected: string | undefined, value: string): Promise<boolean> {
    const { setting } = this.database.prisma;
    if (expected !== undefined) {
      const { count } = await setting.updateMany({ where: { key, value: expected }, data: { value } });
      return count === 1;
    }
    try {
      await setting.create({ data: { key, value } });
      return true;
    } catch (error) {
      if (isUniqueViolation(error)) return false;
      throw error;
    }
  }
}
