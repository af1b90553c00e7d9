import { clsx } from 'clsx';
import type { ComponentProps } from 'react';

const VARIANTS = {
  primary: 'border-ink bg-ink font-semibold text-page hover:opacity-85',
  plain: 'bg-page hover:bg-sunken',
  quiet: 'border-transparent text-muted hover:bg-sunken hover:text-ink',
};

export type ButtonVariant = keyof typeof VARIANTS;

/** For links that should look like buttons. */
export const buttonClass = (variant: ButtonVariant = 'plain') =>
  clsx(
    'inline-flex min-h-8 shrink-0 items-center justify-center gap-1.5 rounded-md border px-3 text-sm whitespace-nowrap disabled:pointer-events-none disabled:opacity-45',
    VARIANTS[variant],
  );

export function Button({
  variant,
  className,
  ...props
}: ComponentProps<'button'> & { variant?: ButtonVariant }) {
  return <button type="button" className={clsx(buttonClass(variant), className)} {...props} />;
}
