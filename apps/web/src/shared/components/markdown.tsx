import type { ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import { Link } from 'react-router-dom';
import remarkGfm from 'remark-gfm';
import styles from './markdown.module.css';

function isOwnPath(address: string): boolean {
  return /^\/(?![/\\])/.test(address);
}

/** An unsafe address, such as `javascript:`, arrives empty. */
function MarkdownLink({ href, children }: { href?: string; children?: ReactNode }): ReactNode {
  if (!href) return children;
  if (isOwnPath(href)) return <Link to={href}>{children}</Link>;
  return (
    <a href={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

/** The site loads nothing from other hosts, so their images become links. */
function MarkdownImage({ src = '', alt }: { src?: string; alt?: string }): ReactNode {
  if (isOwnPath(src)) return <img src={src} alt={alt} loading="lazy" />;
  return <MarkdownLink href={src}>{alt || src}</MarkdownLink>;
}

// The page's own title is its only first-level heading.
const COMPONENTS: Components = { a: MarkdownLink, img: MarkdownImage, h1: 'h2' };
const PLUGINS = [remarkGfm];

/** Raw HTML is shown as text. */
export function Markdown({ children }: { children: string }): ReactNode {
  return (
    <div className={styles.markdown}>
      <ReactMarkdown remarkPlugins={PLUGINS} components={COMPONENTS}>
        {children}
      </ReactMarkdown>
    </div>
  );
}
