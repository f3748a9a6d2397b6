import {
  approvalPolicySchema,
  MONEY_DECISIONS,
  thresholdKey,
  type ApprovalPolicy,
  type DecisionKind,
} from '@partbook/contracts';
import { Switch } from 'antd';
import type { ReactNode } from 'react';
import { Field } from '@/shared/forms/schema-form';
import { trpc, trpcClient, type Outputs } from '../api/trpc';
import { DecimalField, FieldGrid, FormDialog } from '../components/console-form';
import { ConsoleQueryPanel } from '../components/console-query-panel';
import { parseDecimalInput } from '../components/form-values';
import type { Values } from '../components/use-editing';
import { useConsoleText } from '../texts';
import styles from './approvals.module.css';
import { useText } from './texts';

/** A field is named by its path in the input, so that a fault is shown on it. */
const PREFIX = 'thresholds.';

function valuesOf({ enabled, thresholds }: ApprovalPolicy): Values {
  const fields = Object.entries(thresholds).map(([key, amount]) => [PREFIX + key, amount] as const);
  return { enabled, ...Object.fromEntries(fields) };
}

function policyOf({ enabled, ...fields }: Values): unknown {
  const thresholds = Object.entries(fields).flatMap(([name, typed]) => {
    const amount = parseDecimalInput(typed);
    return amount === null ? [] : [[name.slice(PREFIX.length), amount] as const];
  });
  return { enabled, thresholds: Object.fromEntries(thresholds) };
}

export function PolicyButton({ policy }: { policy: Outputs['approvals']['policy'] }): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const save = trpc.approvals.savePolicy.useMutation();
  return (
    <FormDialog
      label={t('settings')}
      submitLabel={words('save')}
      description={t('settingsHint')}
      width={600}
      schema={approvalPolicySchema}
      editing={{ stored: policy, reload: () => trpcClient.approvals.policy.query(), valuesOf }}
      prepare={policyOf}
      onSubmit={(edited, original) => save.mutateAsync({ ...edited, original })}
    >
      <Field name="enabled" label={t('enabled')} valuePropName="checked" extra={t('always')}>
        <Switch />
      </Field>
      <p className="muted">{t('thresholds')}</p>
      <Thresholds />
    </FormDialog>
  );
}

function Thresholds(): ReactNode {
  const t = useText();
  const assets = trpc.assets.list.useQuery({ pageSize: 100 });
  const field = (kind: Exclude<DecisionKind, 'RULE'>, unit: string | null): ReactNode => (
    <DecimalField
      key={kind}
      name={PREFIX + thresholdKey(kind, unit)}
      label={t(kind)}
      unit={unit ?? undefined}
    />
  );
  return (
    <>
      <FieldGrid>{field('WRITE_OFF', null)}</FieldGrid>
      <ConsoleQueryPanel query={{ ...assets, data: assets.data && { assets: assets.data.content } }}>
        {(listed) =>
          listed.assets.map(({ unit, kind }) => (
            <fieldset key={unit} className={styles.asset}>
              <legend>{unit}</legend>
              <FieldGrid>
                {/* Claims and losses are paid only in the currency. */}
                {MONEY_DECISIONS.filter((decision) => decision !== 'CLAIM' || kind === 'CURRENCY').map(
                  (decision) => field(decision, unit),
                )}
              </FieldGrid>
            </fieldset>
          ))
        }
      </ConsoleQueryPanel>
    </>
  );
}
