import { resetPasswordByLinkSchema, resetPasswordSchema } from '@partbook/contracts';
import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { api } from '@/shared/api/client';
import { CardFooter, CardPage } from '@/shared/components/card-page';
import { toast } from '@/shared/components/toast';
import { Field, SchemaForm, Submit } from '@/shared/forms/schema-form';
import { useMessage } from '@/shared/i18n/use-message';
import { checkSession } from '@/shared/session/actions';
import { CodeField } from '../credentials/code-field';
import { useTypedContact } from '../credentials/contact-fields';
import { Hint } from '../credentials/hint';
import { NewPasswordFields } from '../credentials/new-password-fields';
import { useText } from './texts';
import { WithChannels } from './with-channels';

export function RecoveryPage(): ReactNode {
  const t = useText();
  return (
    <RecoveryCard>
      <WithChannels otherwise={t('resetByLinkOnly')}>{() => <FormWithCode />}</WithChannels>
    </RecoveryCard>
  );
}

export function RecoveryByLinkPage(): ReactNode {
  const link = useLocation().hash.slice(1);
  const finish = useFinish();
  return (
    <RecoveryCard>
      <SchemaForm
        name="recover"
        size="large"
        schema={resetPasswordByLinkSchema}
        prepare={(values) => ({ ...values, link })}
        onSubmit={(input) => api.resetPasswordByLink(input).then(finish)}
      >
        <PasswordAndSubmit />
      </SchemaForm>
    </RecoveryCard>
  );
}

function FormWithCode(): ReactNode {
  const t = useText();
  const [form] = Form.useForm();
  const to = useTypedContact(form, 'to');
  const finish = useFinish();
  return (
    <SchemaForm
      form={form}
      name="recover"
      size="large"
      schema={resetPasswordSchema}
      errorFields={{ BAD_CODE: 'code' }}
      onSubmit={(input) => api.resetPassword(input).then(finish)}
    >
      <Field name="to" label={t('contact')} extra={<Hint>{t('contactHint')}</Hint>} validateTrigger="onBlur">
        <Input autoComplete="username" autoCapitalize="none" spellCheck={false} />
      </Field>
      <CodeField label={t('code')} purpose="RESET" to={to} needs={['to']} />
      <PasswordAndSubmit />
    </SchemaForm>
  );
}

function PasswordAndSubmit(): ReactNode {
  const t = useText();
  return (
    <>
      <NewPasswordFields label={t('newPassword')} confirmLabel={t('confirmPassword')} />
      <Submit block>{t('reset')}</Submit>
    </>
  );
}

function useFinish(): () => Promise<void> {
  const say = useMessage();
  const navigate = useNavigate();
  return async () => {
    toast.success(say({ key: 'passwordWasReset' }));
    // A session that this browser held has just ended, and would turn the login page away.
    await checkSession();
    await navigate('/login', { replace: true });
  };
}

function RecoveryCard({ children }: { children: ReactNode }): ReactNode {
  const t = useText();
  return (
    <CardPage title={t('recoverTitle')} subtitle={t('recoverSubtitle')}>
      {children}
      <CardFooter>
        <span>
          {t('remembered')} <Link to="/login">{t('logIn')}</Link>
        </span>
      </CardFooter>
    </CardPage>
  );
}
