import { QRCode } from 'antd';
import type { ReactNode } from 'react';

/** One of our numbers for a scanner. The same number is always printed beside it. */
export function PrintedCode({ value, size }: { value: string; size: number }): ReactNode {
  return (
    <QRCode
      type="svg"
      value={value}
      size={size}
      bordered={false}
      color="#000"
      bgColor="#fff"
      style={{ borderRadius: 0, flex: 'none' }}
      aria-hidden
    />
  );
}
