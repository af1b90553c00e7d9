'use client';

import { usePathname } from 'next/navigation';
import { Link } from '@/components/ui/link';

/** `within` is the start of the other paths that belong to the section. */
const SECTIONS: { label: string; href: string; within?: string }[] = [
  { label: 'Course', href: '/', within: '/learn/' },
  { label: 'Playground', href: '/playground' },
  { label: 'Compare', href: '/compare' },
  { label: 'Interview', href: '/interview' },
  { label: 'Workshop', href: '/workshop' },
  { label: 'Reference', href: '/reference' },
  { label: 'Engines', href: '/engines' },
];

export function Nav() {
  const path = usePathname();
  return (
    <nav
      aria-label="Site"
      className="order-last -mx-1.5 flex w-full flex-wrap sm:gap-x-2 lg:order-none lg:mx-0 lg:w-auto lg:gap-x-1 xl:gap-x-2"
    >
      {SECTIONS.map(({ label, href, within = `${href}/` }) => (
        <Link
          key={href}
          href={href}
          aria-current={path === href ? 'page' : path.startsWith(within)}
          className="rounded px-1.5 py-1 -outline-offset-2 text-[0.8125rem] font-semibold hover:text-ink aria-[current=false]:font-normal aria-[current=false]:not-hover:text-muted sm:text-sm"
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}
