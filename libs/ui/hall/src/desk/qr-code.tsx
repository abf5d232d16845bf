import { QRCodeSVG } from 'qrcode.react';
import type { ReactNode } from 'react';
import styles from './hall.module.css';

/** Black on white with the standard's quiet zone, in the dark theme too, since cameras need both. */
export function QrCode({ text, label, size = 128 }: { text: string; label: string; size?: number }): ReactNode {
  return (
    <QRCodeSVG
      className={styles.code}
      value={text}
      size={size}
      level="M"
      marginSize={4}
      role="img"
      aria-label={label}
    />
  );
}
