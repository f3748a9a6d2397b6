import { AndroidFilled, AppleFilled } from '@ant-design/icons';
import { Button, QRCode } from 'antd';
import { useState, type ReactNode } from 'react';
import { useSite } from '@/shared/api/hooks';
import { useSiteName } from '@/shared/api/site-name';
import { isMobileDevice } from '@/shared/browser/device';
import { CopyButton } from '@/shared/components/copy-button';
import { ReadingPage, ReadingCard } from '@/shared/components/reading-page';
import { TabBar } from '@/shared/components/tab-bar';
import { classNames } from '@/shared/format/text';
import styles from './install.module.css';
import { useText } from './texts';

/** Its built-in browser cannot install anything. */
const IS_IN_WECHAT = navigator.userAgent.includes('MicroMessenger');

const PLATFORMS = ['ios', 'android'] as const;
type Platform = (typeof PLATFORMS)[number];

const ICONS = { ios: <AppleFilled aria-hidden />, android: <AndroidFilled aria-hidden /> };
const LOOPBACK = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])(:|\/|$)/;

/** An iPad calls itself a Macintosh. */
function ownPlatform(): Platform {
  return /iPhone|iPad|iPod|Macintosh/.test(navigator.userAgent) ? 'ios' : 'android';
}

export function InstallPage(): ReactNode {
  const t = useText();
  return (
    <ReadingPage title={t('title')} lead={t('lead', { site: useSiteName() })}>
      <div className={classNames(styles.columns, !isMobileDevice() && styles.onComputer)}>
        <InstallSteps />
        <SiteAddress />
      </div>
    </ReadingPage>
  );
}

function InstallSteps(): ReactNode {
  const t = useText();
  const [platform, setPlatform] = useState(ownPlatform);
  const storeUrl = useSite()?.[`${platform}AppUrl`];
  return (
    <ReadingCard className={styles.steps}>
      <TabBar
        className={styles.tabs}
        label={t('platform')}
        tabs={PLATFORMS.map((key) => ({
          key,
          label: (
            <>
              {ICONS[key]} {t(key)}
            </>
          ),
        }))}
        active={platform}
        onChange={setPlatform}
      />
      <ol>
        {(['1', '2', '3'] as const).map((step) => (
          <li key={step}>{t(`${platform}${step}`)}</li>
        ))}
      </ol>
      {IS_IN_WECHAT && <p className="muted">{t('inWeChat')}</p>}
      {storeUrl && (
        <Button
          type="primary"
          size="large"
          icon={ICONS[platform]}
          href={storeUrl}
          target="_blank"
          rel="noreferrer"
        >
          {t(`${platform}Store`)}
        </Button>
      )}
    </ReadingCard>
  );
}

function SiteAddress(): ReactNode {
  const t = useText();
  const address = useSite()?.publicUrl || location.origin;
  return (
    <ReadingCard className={styles.address}>
      <h2>{t(isMobileDevice() ? 'share' : 'scan')}</h2>
      {/* Scanners need dark on light, whatever the skin. */}
      <QRCode
        value={address}
        type="svg"
        size={184}
        color="#000"
        bgColor="#fff"
        aria-label={t('qrCode', { address })}
      />
      <div>
        {address}{' '}
        <CopyButton text={address} type="text" size="small">
          {null}
        </CopyButton>
      </div>
      {LOOPBACK.test(address) && <small className="muted">{t('localOnly')}</small>}
    </ReadingCard>
  );
}
