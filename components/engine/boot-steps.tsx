import { clsx } from 'clsx';
import { Check, Circle, LoaderCircle } from 'lucide-react';
import { BOOT_STEPS, type BootStep } from '@/lib/engine/webcontainer/status';

const STEPS = Object.keys(BOOT_STEPS) as BootStep[];

export function BootSteps({ step: current }: { step: BootStep }) {
  return (
    <ol aria-label="Boot steps" className="flex flex-wrap gap-x-4 gap-y-1 text-sm">
      {STEPS.map((step, index) => {
        const isDone = index < STEPS.indexOf(current);
        const isCurrent = step === current;
        const Icon = isDone ? Check : isCurrent ? LoaderCircle : Circle;
        return (
          <li
            key={step}
            aria-current={isCurrent ? 'step' : undefined}
            className={clsx('flex items-center gap-1.5', isCurrent ? 'font-medium' : 'text-muted')}
          >
            <Icon
              aria-hidden
              size={14}
              className={clsx(isDone && 'text-good', isCurrent && 'motion-safe:animate-spin')}
            />
            {BOOT_STEPS[step]}
          </li>
        );
      })}
    </ol>
  );
}
