import { clsx } from 'clsx';
import type { ComponentProps } from 'react';
import { buttonClass, type ButtonVariant } from './button';

interface FileButtonProps extends Pick<
  ComponentProps<'input'>,
  'accept' | 'multiple' | 'children'
> {
  variant?: ButtonVariant;
  onFiles(files: File[]): void;
}

/** A native file input, drawn as a button. */
export function FileButton({ variant, onFiles, children, ...input }: FileButtonProps) {
  return (
    <label
      className={clsx(
        buttonClass(variant),
        'relative cursor-pointer outline-offset-1 outline-link has-focus-visible:outline-2',
      )}
    >
      {children}
      <input
        {...input}
        type="file"
        className="sr-only"
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Otherwise choosing the same file again would do nothing.
          target.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </label>
  );
}
