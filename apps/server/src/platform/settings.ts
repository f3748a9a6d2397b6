import type * as z from 'zod';
import type { Database, Queries } from './database/database';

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

  async write<Schema extends z.ZodType>(
    { key }: SettingGroup<Schema>,
    settings: z.output<Schema>,
    queries: Queries = this.database.prisma,
  ): Promise<void> {
    const value = JSON.stringify(settings);
    await queries.setting.upsert({ where: { key }, create: { key, value }, update: { value } });
  }
}
