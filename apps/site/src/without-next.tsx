// Stands in for `next/link` and `next/navigation`, which the screens' libraries import.
import type { ComponentProps, ReactNode } from 'react';

/** An address from the top of the host is a screen of the club, which a static site lacks. Without their screens, some links say nothing. */
export default function Link({ href, className, children }: ComponentProps<'a'> & { href: string }): ReactNode {
  if (/^\/(print|rules)\//.test(href)) return null;
  if (href.startsWith('/')) return <span>{children}</span>;
  return <a {...{ href, className }}>{children}</a>;
}

export function useSearchParams(): URLSearchParams {
  return new URLSearchParams();
}

function noRouter(): never {
  throw new Error('A static page has no router.');
}

export { noRouter as usePathname, noRouter as useRouter };
