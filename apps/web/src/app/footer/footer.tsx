import type { Site } from '@partbook/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useSite } from '@/shared/api/hooks';
import { useSiteName } from '@/shared/api/site-name';
import { useCommonText } from '@/shared/i18n/common-texts';
import { useLanguage } from '@/shared/i18n/language';
import { Logo } from '@/shared/site/logo';
import styles from './footer.module.css';
import { useText } from './texts';

const LINK_GROUPS = [
  {
    title: 'support',
    links: [
      ['help', '/help'],
      ['announcements', '/notice'],
      ['app', '/app'],
      ['about', '/about-us'],
    ],
  },
  {
    title: 'legal',
    links: [
      ['agreement', '/protocal'],
      ['privacy', '/conceal'],
      ['disclaimer', '/disclaimers'],
    ],
  },
] as const;

/** A site in mainland China must link its filing number to the register. */
const ICP_REGISTER = 'https://beian.miit.gov.cn/';

export function Footer(): ReactNode {
  const t = useText();
  const common = useCommonText();
  const site = useSite();
  const name = useSiteName();
  return (
    <footer className={styles.footer}>
      <div className={styles.columns}>
        <div className={styles.brand}>
          <strong>
            <Logo height={24} /> {name}
          </strong>
          {common('tagline')}
        </div>
        {LINK_GROUPS.map(({ title, links }) => (
          <nav key={title} className={styles.group} aria-label={t(title)}>
            <b>{t(title)}</b>
            {links.map(([label, to]) => (
              <Link key={to} to={to}>
                {t(label)}
              </Link>
            ))}
          </nav>
        ))}
        {site && <Contact site={site} />}
      </div>
      <div className={styles.smallPrint}>
        <span>© {name}</span>
        {site?.icpNumber && (
          <a href={ICP_REGISTER} target="_blank" rel="noopener noreferrer">
            {site.icpNumber}
          </a>
        )}
      </div>
    </footer>
  );
}

function Contact({ site }: { site: Site }): ReactNode {
  const t = useText();
  const label = useLanguage() === 'zh' ? site.contactLabelZh : site.contactLabelEn;
  const { contactEmail, contactQrImage } = site;
  if (!contactEmail && !contactQrImage) return null;
  return (
    <address className={styles.group}>
      <b>{label}</b>
      {contactEmail && <a href={`mailto:${contactEmail}`}>{contactEmail}</a>}
      {contactQrImage && (
        <img
          className={styles.qrCode}
          src={`/api/uc/support/image/${contactQrImage}`}
          width={104}
          height={104}
          alt={t('qrCode', { label })}
          loading="lazy"
        />
      )}
    </address>
  );
}
