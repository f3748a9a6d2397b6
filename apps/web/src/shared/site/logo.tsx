import { endpointOutlines } from '@partbook/contracts';
import type { ReactNode } from 'react';
import { useSiteTraits } from './traits';

/** A logo may be this many times as wide as it is high before it is made smaller. */
const WIDEST = 3;

/** The operator's logo, or the built-in mark. */
export function Logo({ height, alt = '' }: { height: number; alt?: string }): ReactNode {
  const image = useSiteTraits((traits) => traits.logoImage);
  if (!image) return <img src="/favicon.svg" width={height} height={height} alt={alt} />;
  const style = { height, maxWidth: height * WIDEST, objectFit: 'contain', flexShrink: 0 } as const;
  return <img src={endpointOutlines.siteImage.path.replace('{id}', image)} style={style} alt={alt} />;
}
