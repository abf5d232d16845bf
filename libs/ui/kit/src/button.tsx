import type { ComponentProps, ReactNode } from 'react';
import styles from './button.module.css';
import { classNames } from './class-names';

export interface ButtonLook {
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  size?: 'small' | 'large';
}

/** For links that should look like buttons. */
export function buttonClass({ variant = 'secondary', size }: ButtonLook): string {
  return classNames(styles.button, styles[variant], size && styles[size]);
}

export function Button({ variant, size, className, ...rest }: ButtonLook & ComponentProps<'button'>): ReactNode {
  return <button type="button" className={classNames(buttonClass({ variant, size }), className)} {...rest} />;
}

export function IconButton({
  label,
  variant = 'quiet',
  className,
  ...rest
}: { label: string } & ButtonLook & ComponentProps<'button'>): ReactNode {
  return (
    <Button
      variant={variant}
      aria-label={label}
      title={label}
      className={classNames(styles.icon, className)}
      {...rest}
    />
  );
}
