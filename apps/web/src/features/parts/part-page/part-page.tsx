import type { Part } from '@partbook/contracts';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { useApiQuery } from '@/shared/api/hooks';
import { QueryPanel } from '@/shared/components/panel-state';
import { Section } from '@/shared/components/titled-page';
import { usePartWords } from '@/shared/i18n/part-words';
import { useNamePage } from '@/shared/routing/page-subject';
import { AskForPart } from '../asking/prompts';
import { TabbedPage } from '../catalogue/exchange-tabs';
import { BuyBox } from './buy-box';
import { OfferTable } from './offer-table';
import { Parameters } from './parameters';
import styles from './part-page.module.css';
import { PartPicture } from './part-picture';
import { useText } from './texts';
import { TradingLinks } from './trading-links';
import { REREAD_MS, useOffers } from './use-offers';
import { useWish } from './use-wish';

export function PartPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useApiQuery('part', { id }, { refetchInterval: REREAD_MS });
  return (
    <TabbedPage active="partSearch">
      <QueryPanel query={query}>{(part) => <PartDetails key={part.id} part={part} />}</QueryPanel>
    </TabbedPage>
  );
}

function PartDetails({ part }: { part: Part }): ReactNode {
  const t = useText();
  const words = usePartWords();
  const query = useOffers(part);
  const [wish, changeWish] = useWish();
  useNamePage(`${part.mpn} ${words.brand(part)}`);
  const offers = query.data ?? [];
  const isInStock = part.offers.some(({ bestAsk }) => bestAsk !== null);
  return (
    <div className={styles.layout}>
      <div className={styles.summary}>
        <PartPicture part={part} offers={offers} chosenLotId={wish.lotId} />
        <div className={styles.identity}>
          <h1>{part.mpn}</h1>
          <div className={styles.maker}>{words.brand(part)}</div>
          {part.description && <p>{part.description}</p>}
        </div>
        <Parameters part={part} />
      </div>
      <section aria-label={t('buy')} className={styles.buying}>
        {isInStock && <BuyBox part={part} offers={offers} wish={wish} onChange={changeWish} />}
        {!isInStock && <AskForPart part={part} />}
        <TradingLinks part={part} isInStock={isInStock} />
      </section>
      <Section
        title={t('offers')}
        description={offers.length > 0 && t('offersNote')}
        className={styles.offers}
        flush
      >
        <QueryPanel query={query} empty={t('noOffers')}>
          {() => <OfferTable offers={offers} wish={wish} onChange={changeWish} />}
        </QueryPanel>
      </Section>
    </div>
  );
}
