import { loginSchema } from '@partbook/contracts';
import { Button, Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { Link, Navigate, useLocation } from 'react-router-dom';
import { useSite } from '@/shared/api/hooks';
import { useSiteName } from '@/shared/api/site-name';
import { CardFooter, CardPage } from '@/shared/components/card-page';
import { Field, SchemaForm, Submit } from '@/shared/forms/schema-form';
import { returnUrlOf, safeReturnPath } from '@/shared/routing/paths';
import { useSession } from '@/shared/session/session';
import { useHasDigitalAssets } from '@/shared/site/traits';
import { TotpField } from '../credentials/code-field';
import styles from './login-page.module.css';
import { useText } from './texts';
import { useLogin } from './use-login';

export function LoginPage(): ReactNode {
  const t = useText();
  const hasDigitalAssets = useHasDigitalAssets();
  const siteName = useSiteName();
  const [form] = Form.useForm();
  const demo = useSite()?.demoSignIn;
  const isSignedIn = useSession(({ member, checked }) => member !== null && checked);
  const { logIn, needsTotp, isSolvingCaptcha } = useLogin();
  const returnPath = useReturnPath();
  if (isSignedIn) return <Navigate to={returnPath} replace />;

  return (
    <CardPage
      title={t('title', { site: siteName })}
      subtitle={t(hasDigitalAssets ? 'subtitle' : 'partsOnlySubtitle')}
    >
      <SchemaForm
        form={form}
        name="login"
        size="large"
        schema={loginSchema}
        errorFields={{ BAD_CODE: 'totp' }}
        onSubmit={logIn}
      >
        <Field name="account" label={t('account')}>
          <Input autoComplete="username" autoCapitalize="none" spellCheck={false} autoFocus />
        </Field>
        <Field name="password" label={t('password')}>
          <Input.Password autoComplete="current-password" />
        </Field>
        {needsTotp && <TotpField name="totp" autoFocus />}
        <Submit block>{t(isSolvingCaptcha ? 'solvingCaptcha' : 'submit')}</Submit>
      </SchemaForm>
      <CardFooter>
        <Link to="/findPwd">{t('forgot')}</Link>
        <span>
          {t('noAccount')}{' '}
          <Link to="/register" state={returnPath === '/' ? undefined : { returnUrl: returnPath }}>
            {t('register')}
          </Link>
        </span>
      </CardFooter>
      {demo && (
        <div className={styles.demo}>
          <div>
            <div className="muted">{t('demoTitle')}</div>
            <code>
              {demo.account} / {demo.password}
            </code>
          </div>
          <Button onClick={() => form.setFieldsValue(demo)}>{t('demoFill')}</Button>
        </div>
      )}
    </CardPage>
  );
}

/** From the address, or from the page on which the session ended. */
function useReturnPath(): string {
  const here = useLocation();
  const state = here.state as { returnUrl?: unknown } | null;
  return safeReturnPath(returnUrlOf(here.pathname) ?? state?.returnUrl, location.origin);
}
