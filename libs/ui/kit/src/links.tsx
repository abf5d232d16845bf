import type { ComponentProps, ReactNode } from 'react';
import { buttonClass, type ButtonLook } from './button';
import NextLink from 'next/link';

type LinkProps = ComponentProps<typeof NextLink>;

/** Prefetching would have every phone in the hall fetch every screen. */
export function Link(props: LinkProps): ReactNode {
  return <NextLink prefetch={false} {...props} />;
}

export function LinkButton({ variant, size, ...rest }: ButtonLook & LinkProps): ReactNode {
  return <Link className={buttonClass({ variant, size })} {...rest} />;
}
