import { loginSchema } from '@partbook/contracts';
import { Button, Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { api } from '@/shared/api/client';
import { useSite } from '@/shared/api/hooks';
import { CardPage } from '@/shared/components/card-page';
import { Field, SchemaForm, Submit } from '@/shared/forms/schema-form';
import { returnUrlOf, safeReturnPath } from '@/shared/routing/paths';
import { beginSession, useSession } from '@/shared/session/session';
import styles from './login-page.module.css';
import { useText } from './texts';

export function LoginPage(): ReactNode {
  const t = useText();
  const [form] = Form.useForm();
  const demo = useSite()?.demoSignIn;
  const isSignedIn = useSession(({ member, checked }) => member !== null && checked);
  const returnPath = useReturnPath();
  if (isSignedIn) return <Navigate to={returnPath} replace />;

  return (
    <CardPage title={t('title')} subtitle={t('subtitle')}>
      <SchemaForm
        form={form}
        name="login"
        size="large"
        schema={loginSchema}
        onSubmit={async (input) => beginSession(await api.login(input))}
      >
        <Field name="account" label={t('account')}>
          <Input autoComplete="username" autoCapitalize="none" spellCheck={false} autoFocus />
        </Field>
        <Field name="password" label={t('password')}>
          <Input.Password autoComplete="current-password" />
        </Field>
        <Submit block>{t('submit')}</Submit>
      </SchemaForm>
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
