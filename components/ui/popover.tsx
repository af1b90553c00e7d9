import { Popover as Primitive } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';

export const fieldClass =
  'min-h-8 min-w-0 rounded-md border border-line-strong bg-page px-2 text-sm';

interface PopoverProps extends Pick<Primitive.PopoverProps, 'open' | 'onOpenChange'> {
  label: string;
  side?: 'top' | 'bottom';
  trigger: ReactElement;
  children: ReactNode;
}

/** A small dialog that hangs from a button. */
export function Popover({ label, side, trigger, children, ...root }: PopoverProps) {
  return (
    <Primitive.Root {...root}>
      <Primitive.Trigger asChild>{trigger}</Primitive.Trigger>
      <Primitive.Portal>
        <Primitive.Content
          aria-label={label}
          side={side}
          align="start"
          sideOffset={6}
          collisionPadding={8}
          className="z-50 max-h-(--radix-popover-content-available-height) w-96 max-w-[calc(100vw-1rem)] space-y-3 overflow-y-auto rounded-lg border bg-page p-3 text-sm shadow-lg"
        >
          {children}
        </Primitive.Content>
      </Primitive.Portal>
    </Primitive.Root>
  );
}
