import type { ReactNode } from 'react';
import { useConsoleText } from '../texts';
import styles from './components.module.css';
import { ImageInput } from './images';

const MOST_PHOTOS = 8;

/** A lot's inspection photos. */
export function PhotosInput({
  value = [],
  onChange,
}: {
  value?: string[];
  onChange?: (ids: string[]) => void;
}): ReactNode {
  const t = useConsoleText();
  const slots = value.length < MOST_PHOTOS ? [...value, null] : value;
  return (
    <div className={styles.photos}>
      {slots.map((id, index) => (
        <ImageInput
          key={id ?? 'new'}
          alt={t('addPhoto', { number: index + 1 })}
          isPublic={false}
          value={id}
          onChange={(chosen) => onChange?.(value.toSpliced(index, 1, ...(chosen ? [chosen] : [])))}
        />
      ))}
    </div>
  );
}
