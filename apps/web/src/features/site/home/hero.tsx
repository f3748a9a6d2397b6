import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useLanguage } from '@/shared/i18n/language';
import { BOM_PATH } from '@/shared/routing/part-paths';
import { SELLING_PATH } from '@/shared/routing/selling-paths';
import { useMember } from '@/shared/session/session';
import { useSiteTraits } from '@/shared/site/traits';
import { FeaturedMarket } from './featured-market';
import styles from './hero.module.css';
import { PartSearch } from './part-search';
import { useText } from './texts';

export function Hero(): ReactNode {
  const t = useText();
  const member = useMember();
  const { hasDigitalAssets, headlineZh, headlineEn } = useSiteTraits();
  // An operator who wrote only one prefers it to ours.
  const headline = useLanguage() === 'zh' ? headlineZh || headlineEn : headlineEn || headlineZh;
  return (
    <div className={styles.hero}>
      <div className={styles.columns}>
        <div className={styles.pitch}>
          <p className={styles.eyebrow}>{t(hasDigitalAssets ? 'eyebrow' : 'partsOnlyEyebrow')}</p>
          {headline ? (
            <h1>{headline}</h1>
          ) : (
            <h1>
              <span>{t('headline')}</span> <span className={styles.accent}>{t('headlineAccent')}</span>
            </h1>
          )}
          <p className={styles.lead}>{t('lead')}</p>
          <PartSearch />
          <div className={styles.actions}>
            <Link to={BOM_PATH} className={styles.primary}>
              {t('quoteBom')}
            </Link>
            <Link to={SELLING_PATH}>{t('sellStock')}</Link>
            <Link to="/exchange">{t('startTrading')}</Link>
            {member ? (
              <Link to="/uc/money">{t('myAssets')}</Link>
            ) : (
              <Link to="/register">{t('register')}</Link>
            )}
          </div>
        </div>
        <FeaturedMarket />
      </div>
    </div>
  );
}
