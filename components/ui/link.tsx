import NextLink from 'next/link';
import type { ComponentProps } from 'react';
import { assetUrl, BASE_PATH } from '@/lib/site/base-path';

export const linkClass =
  'text-link underline decoration-link/40 underline-offset-2 hover:decoration-link';

/** A link inside the site. It does not prefetch, so that a page costs only what it needs itself. */
export function Link({ href, ...props }: ComponentProps<'a'> & { href: string }) {
  // Under "/lab", Next looks for the home page's data at "/lab.txt", which is outside the site.
  if (BASE_PATH && /^\/(#|$)/.test(href)) return <a href={assetUrl(href)} {...props} />;
  return <NextLink prefetch={false} href={href} {...props} />;
}
