import { CloseOutlined, PlusOutlined } from '@ant-design/icons';
import { LIMITS, type PartDetails } from '@partbook/contracts';
import { Button, Input } from 'antd';
import type { ReactNode } from 'react';
import styles from './catalogue.module.css';
import { useText } from './texts';

type Attributes = PartDetails['attributes'];

/** These come from the `Field` around it. */
interface AttributesInputProps {
  value?: Attributes;
  onChange?: (attributes: Attributes) => void;
}

export function AttributesInput({ value: attributes = [], onChange }: AttributesInputProps): ReactNode {
  const t = useText();
  return (
    <div className={styles.attributes}>
      {attributes.map((attribute, position) => (
        // oxlint-disable-next-line no-array-index-key -- A name changes as it is typed.
        <div key={position}>
          {(['name', 'value'] as const).map((half) => (
            <Input
              key={half}
              aria-label={t(`${half}OfAttribute`, { number: position + 1 })}
              placeholder={t(`${half}Example`)}
              maxLength={half === 'name' ? 80 : 200}
              value={attribute[half]}
              onChange={({ target }) =>
                onChange?.(attributes.with(position, { ...attribute, [half]: target.value }))
              }
            />
          ))}
          <Button
            type="text"
            icon={<CloseOutlined aria-hidden />}
            aria-label={t('removeAttribute', { number: position + 1 })}
            onClick={() => onChange?.(attributes.toSpliced(position, 1))}
          />
        </div>
      ))}
      <Button
        icon={<PlusOutlined aria-hidden />}
        disabled={attributes.length >= LIMITS.partAttributes}
        onClick={() => onChange?.([...attributes, { name: '', value: '' }])}
      >
        {t('addAttribute')}
      </Button>
    </div>
  );
}

/** A row that is not filled in is no attribute. */
export function withoutBlankAttributes(values: { attributes?: Attributes }): object {
  const isFilled = ({ name, value }: Attributes[number]): boolean => `${name}${value}`.trim() !== '';
  return { ...values, attributes: values.attributes?.filter(isFilled) };
}
