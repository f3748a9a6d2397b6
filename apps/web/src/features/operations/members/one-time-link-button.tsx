import { Input, Modal, Space } from 'antd';
import type { ReactNode } from 'react';
import { useSite } from '@/shared/api/hooks';
import { CopyButton } from '@/shared/components/copy-button';
import { formatDateTime } from '@/shared/format/time';
import type { Outputs } from '../api/trpc';
import { ActionButton } from '../components/action-button';
import { openDialog } from '../components/dialog-host';
import { useText } from './texts';

type OneTimeLink = Outputs['members']['createRegistrationLink'];

/** In a dialog of its own, since the operator may have left the page while the link was being made. */
export function showOneTimeLink(
  title: string,
  link: OneTimeLink,
  { isKept = false }: { isKept?: boolean } = {},
): void {
  openDialog((close) => <LinkDialog title={title} link={link} isKept={isKept} onClose={close} />);
}

/** Makes a one-time link, and shows it for the operator to hand over. */
export function OneTimeLinkButton({
  label,
  create,
}: {
  label: string;
  create: () => Promise<OneTimeLink>;
}): ReactNode {
  return (
    <ActionButton done={null} action={async () => showOneTimeLink(label, await create())}>
      {label}
    </ActionButton>
  );
}

function LinkDialog({
  title,
  link,
  isKept,
  onClose,
}: {
  title: string;
  link: OneTimeLink;
  /** Whether the operator can look it up again. */
  isKept: boolean;
  onClose: () => void;
}): ReactNode {
  const t = useText();
  const { href } = new URL(link.path, useSite()?.publicUrl || location.origin);
  return (
    <Modal open centered title={title} footer={null} mask={{ closable: false }} onCancel={onClose}>
      <p className="muted">
        {t(isKept ? 'keptLinkHint' : 'linkHint', { time: formatDateTime(link.expiresTime) })}
      </p>
      <Space.Compact block>
        <Input readOnly aria-label={title} value={href} onFocus={({ target }) => target.select()} />
        <CopyButton type="primary" text={href} />
      </Space.Compact>
    </Modal>
  );
}
