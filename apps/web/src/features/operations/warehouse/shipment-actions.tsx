import { trackingSchema } from '@partbook/contracts';
import { Alert, Input } from 'antd';
import type { ReactNode } from 'react';
import { Field } from '@/shared/forms/schema-form';
import { trpc, type Outputs } from '../api/trpc';
import { ActionButton } from '../components/action-button';
import { FormDialog } from '../components/console-form';
import { useWarnings } from '../components/warnings';
import { useConsoleText } from '../texts';
import { ReasonDialog } from './reason-dialog';
import { useText } from './texts';

export type Shipment = Outputs['warehouse']['shipments']['read'];

export function Hold({ shipment: { heldBy, debt } }: { shipment: Shipment }): ReactNode {
  const t = useText();
  const hold = heldBy === 'DEBT' ? debt && t('heldDEBT', debt) : heldBy && t(`held${heldBy}`);
  return hold && <Alert type="warning" showIcon title={hold} />;
}

export function Review({ shipment: { id, number, memberId } }: { shipment: Shipment }): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const warnings = useWarnings();
  const review = trpc.warehouse.shipments.review.useMutation();
  return (
    <>
      <ReasonDialog
        label={words('reject')}
        subject={number}
        advice={t('shipmentAdvice')}
        onSubmit={(reason) => review.mutateAsync({ id, approve: false, reason })}
      />
      <ActionButton
        type="primary"
        subject={number}
        advice={t('shipmentAdvice')}
        warningsOf={() => warnings.suspension(memberId)}
        action={() => review.mutateAsync({ id, approve: true })}
      >
        {words('approve')}
      </ActionButton>
    </>
  );
}

export function Dispatch({ shipment: { id, number, picker, heldBy } }: { shipment: Shipment }): ReactNode {
  const t = useText();
  const abandon = trpc.warehouse.shipments.abandon.useMutation();
  const pick = trpc.warehouse.shipments.pick.useMutation();
  const send = trpc.warehouse.shipments.send.useMutation();
  const next = { type: 'primary', disabled: heldBy !== null } as const;
  return (
    <>
      <ReasonDialog
        label={t('cannotSend')}
        subject={number}
        advice={t('shipmentAdvice')}
        onSubmit={(reason) => abandon.mutateAsync({ id, reason })}
      />
      {picker === null ? (
        <ActionButton
          {...next}
          subject={number}
          advice={t('pickAdvice')}
          done={null}
          action={() => pick.mutateAsync({ id })}
        >
          {t('startPicking')}
        </ActionButton>
      ) : (
        <FormDialog
          label={t('ship')}
          title={`${t('ship')} · ${number}`}
          advice={t('shipAdvice')}
          button={next}
          schema={trackingSchema}
          onSubmit={(tracking) => send.mutateAsync({ id, ...tracking })}
        >
          <Field name="carrier" label={t('carrier')}>
            <Input autoFocus />
          </Field>
          <Field name="trackingNumber" label={t('trackingNumber')}>
            <Input autoComplete="off" />
          </Field>
        </FormDialog>
      )}
    </>
  );
}
