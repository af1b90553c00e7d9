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
      className="order-last -mx-1.5 flex w-full overflow-x-auto md:order-none md:mx-0 md:w-auto md:gap-2"
    >
      {SECTIONS.map(({ label, href, within = `${href}/` }) => (
        <Link
          key={href}
          href={href}
          aria-current={path === href ? 'page' : path.startsWith(within)}
          className="rounded px-1.5 py-1.5 -outline-offset-2 text-[0.8125rem] font-semibold hover:text-ink aria-[current=false]:font-normal aria-[current=false]:not-hover:text-muted md:text-sm"
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}
