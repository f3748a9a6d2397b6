import * as z from 'zod';
import { SetupError } from './app-error';
import { evmNetworksSchema } from './chain/networks';

const environmentSchema = z.object({
  DATABASE_URL: z
    .string()
    .regex(
      /^postgres(ql)?:\/\//,
      'must start with postgresql://, or be unset to use SQLite in the data directory',
    )
    .optional(),
  REDIS_URL: z.url({ protocol: /^rediss?$/, error: 'must look like redis://host:6379' }).optional(),
  PARTBOOK_START_WAIT_SECONDS: z.coerce.number().int().min(0).max(86_400).default(60),
  PARTBOOK_BACKUP_ALERT_HOURS: z.coerce.number().int().min(0).max(10_000).default(48),
  PARTBOOK_METRICS_TOKEN: z.string().min(16, 'must have at least 16 characters').optional(),
  PARTBOOK_SECRET_KEY: z
    .string()
    .regex(/^[0-9a-f]{64}$/i, 'must be 64 hexadecimal digits; make one with: openssl rand -hex 32')
    .optional(),
  PARTBOOK_SMTP_URL: z
    .url({ protocol: /^smtps?$/, error: 'must look like smtps://user:password@host:465' })
    .optional(),
  PARTBOOK_MAIL_FROM: z.email('must be the e-mail address that mail is sent from').optional(),
  PARTBOOK_SMS_WEBHOOK_URL: z.url({ protocol: /^https?$/, error: 'must be an http or https URL' }).optional(),
  PARTBOOK_SMS_WEBHOOK_TOKEN: z.string().optional(),
  PARTBOOK_TRUSTED_PROXY: z
    .string()
    .transform((list) => list.split(',').map((entry) => entry.trim()))
    .pipe(
      z.array(
        z.union(
          [z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()],
          'must be IP addresses or ranges, such as 127.0.0.1,10.0.0.0/8',
        ),
      ),
    )
    .optional(),
  PARTBOOK_EVM_NETWORKS: evmNetworksSchema.optional(),
  PARTBOOK_EVM_MNEMONIC: z.string().optional(),
  PARTBOOK_EVM_POLL_MS: z.coerce.number().int().min(20).max(600_000).default(3000),
  PARTBOOK_LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('warn'),
});

export type Environment = z.infer<typeof environmentSchema>;

/** The one place that reads the process's environment. An empty variable counts as unset. */
export function readEnvironment(source: NodeJS.ProcessEnv = process.env): Environment {
  const given = Object.entries(source).filter(([, value]) => value !== '');
  const result = environmentSchema.safeParse(Object.fromEntries(given));
  if (result.data?.REDIS_URL && !result.data.DATABASE_URL) {
    throw new SetupError(
      'REDIS_URL is for several processes on PostgreSQL. Set DATABASE_URL too, or unset it.',
    );
  }
  if (result.success) return result.data;
  throw new SetupError(
    result.error.issues.map((issue) => `${issue.path.join('.')}: ${issue.message}`).join('\n'),
  );
}
