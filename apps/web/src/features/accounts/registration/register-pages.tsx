import type { ReactNode } from 'react';
import { Link, Navigate, useLocation, useSearchParams } from 'react-router-dom';
import { CardFooter, CardPage } from '@/shared/components/card-page';
import { safeReturnPath } from '@/shared/routing/paths';
import { useSession } from '@/shared/session/session';
import { useHasDigitalAssets } from '@/shared/site/traits';
import { RegisterByLinkForm, RegisterForm } from './register-form';
import { RequireCodeChannel } from './require-code-channel';
import { useText } from './texts';

export function RegisterPage(): ReactNode {
  const t = useText();
  return (
    <RegistrationCard title={t('title')}>
      <FormWithCode />
    </RegistrationCard>
  );
}

/** Where an invitation link leads. It is mostly opened on a phone, so it is as short as it can be. */
export function InvitationPage(): ReactNode {
  const t = useText();
  return (
    <RegistrationCard title={t('invitedTitle')}>
      <FormWithCode isCompact />
    </RegistrationCard>
  );
}

export function RegisterByLinkPage(): ReactNode {
  const t = useText();
  const link = useLocation().hash.slice(1);
  return (
    <RegistrationCard title={t('title')} subtitle={t('linkSubtitle')}>
      <RegisterByLinkForm link={link} />
    </RegistrationCard>
  );
}

function FormWithCode({ isCompact = false }: { isCompact?: boolean }): ReactNode {
  const t = useText();
  const [query] = useSearchParams();
  return (
    <RequireCodeChannel otherwise={t('byLinkOnly')}>
      {(channels) => (
        <RegisterForm channels={channels} invitationCode={query.get('code') ?? ''} isCompact={isCompact} />
      )}
    </RequireCodeChannel>
  );
}

function RegistrationCard({ children, ...heading }: Parameters<typeof CardPage>[0]): ReactNode {
  const t = useText();
  const hasDigitalAssets = useHasDigitalAssets();
  const isSignedIn = useSession(({ member, checked }) => member !== null && checked);
  // Somebody who registers in the middle of something, such as a checkout, goes back to it.
  const state = useLocation().state as { returnUrl?: unknown } | null;
  if (isSignedIn)
    return <Navigate to={safeReturnPath(state?.returnUrl ?? '/uc/safe', location.origin)} replace />;
  return (
    <CardPage subtitle={t(hasDigitalAssets ? 'subtitle' : 'partsOnlySubtitle')} {...heading}>
      {children}
      <CardFooter>
        <span>
          {t('haveAccount')}{' '}
          <Link to="/login" state={state}>
            {t('logIn')}
          </Link>
        </span>
      </CardFooter>
    </CardPage>
  );
}
