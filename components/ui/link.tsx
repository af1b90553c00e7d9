import NextLink from 'next/link';
import type { ComponentProps } from 'react';

export const linkClass =
  'text-link underline decoration-link/40 underline-offset-2 hover:decoration-link';

/** A link inside the site. It does not prefetch, so that a page costs only what it needs itself. */
export function Link(props: ComponentProps<typeof NextLink>) {
  return <NextLink prefetch={false} {...props} />;
}
