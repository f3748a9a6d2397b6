import { ExportOutlined, LogoutOutlined, MenuOutlined, MoonOutlined, SunOutlined } from '@ant-design/icons';
import { Drawer } from 'antd';
import { useState, type ReactNode } from 'react';
import { useIsSandbox } from '@/shared/api/hooks';
import { LANGUAGE_NAMES, setLanguage, useLanguage } from '@/shared/i18n/language';
import { Logo } from '@/shared/site/logo';
import { setSkin, usePreferences } from '@/shared/theme/preferences';
import { storeOperator, useOperatorSession } from '../api/operator-session';
import { trpc } from '../api/trpc';
import { showRefusal } from '../components/refusal';
import { useConfirmLeaving } from '../components/unsaved-work';
import { useConsoleText } from '../texts';
import { Menu } from './menu';
import styles from './shell.module.css';

export function TopBar(): ReactNode {
  const t = useConsoleText();
  const { operator } = useOperatorSession();
  const otherLanguage = useLanguage() === 'zh' ? 'en' : 'zh';
  const otherSkin = usePreferences(({ skin }) => (skin === 'night' ? 'day' : 'night'));
  const isSandbox = useIsSandbox();
  const confirmLeaving = useConfirmLeaving();
  const signOut = trpc.operators.signOut.useMutation({
    onSuccess: () => storeOperator(null),
    onError: (error) => showRefusal({ error }),
  });

  return (
    <header className={styles.topBar}>
      {operator && <PhoneMenu />}
      <Logo height={24} />
      <strong>{t('console')}</strong>
      {isSandbox && <span className={styles.sandbox}>{t('sandbox')}</span>}
      <div className={styles.tools}>
        <a href="/" target="_blank" aria-label={t('memberSite')}>
          <ExportOutlined aria-hidden /> <span className={styles.wideOnly}>{t('memberSite')}</span>
        </a>
        <button type="button" onClick={() => setLanguage(otherLanguage)}>
          {LANGUAGE_NAMES[otherLanguage]}
        </button>
        <button type="button" aria-label={t(`${otherSkin}Skin`)} onClick={() => setSkin(otherSkin)}>
          {otherSkin === 'day' ? <SunOutlined aria-hidden /> : <MoonOutlined aria-hidden />}
        </button>
        {operator && (
          <button
            type="button"
            aria-label={t('signOut')}
            title={t('signOut')}
            onClick={() => confirmLeaving(() => signOut.mutate())}
          >
            <span className={styles.wideOnly}>{operator.name}</span> <LogoutOutlined aria-hidden />
          </button>
        )}
      </div>
    </header>
  );
}

function PhoneMenu(): ReactNode {
  const t = useConsoleText();
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  return (
    <>
      <button
        type="button"
        className={styles.menuButton}
        aria-label={t('menu')}
        onClick={() => setIsOpen(true)}
      >
        <MenuOutlined aria-hidden />
      </button>
      <Drawer
        title={t('console')}
        placement="left"
        size={260}
        open={isOpen}
        onClose={close}
        styles={{ body: { padding: 0 } }}
        destroyOnHidden
      >
        <Menu onChoose={close} />
      </Drawer>
    </>
  );
}
