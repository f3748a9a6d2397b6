import type { ReactNode } from 'react';
import { Logo } from '../site/logo';
import styles from './card-page.module.css';

interface CardPageProps {
  title: string;
  subtitle?: string;
  children: ReactNode;
}

/** A page that is one short form in the middle of the window. */
export function CardPage({ title, subtitle, children }: CardPageProps): ReactNode {
  return (
    <div className={styles.page}>
      <section className={styles.card}>
        <div className={styles.heading}>
          <Logo height={40} />
          <h1>{title}</h1>
          {subtitle && <p>{subtitle}</p>}
        </div>
        {children}
      </section>
    </div>
  );
}

/** The links to other pages, under a card's form. */
export function CardFooter({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.footer}>{children}</div>;
}
