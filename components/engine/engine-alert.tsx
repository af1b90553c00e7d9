import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import type { WebContainerFault } from '@/lib/engine/webcontainer/faults';
import { listFeatures, type Feature } from '@/lib/engine/webcontainer/features';
import { bootWebContainer } from './load-engine';

interface Offer {
  onUseBuiltin(): void;
}

function Alert(props: Offer & { className: string; retry?: ReactNode; children: ReactNode }) {
  return (
    <div
      role="alert"
      className={clsx('flex flex-wrap items-start gap-2 rounded-md p-2.5 text-sm', props.className)}
    >
      <div className="min-w-0 grow basis-80">{props.children}</div>
      <div className="flex flex-wrap gap-2">
        <Button onClick={props.onUseBuiltin}>Use the built-in engine</Button>
        {props.retry}
      </div>
    </div>
  );
}

export function FaultAlert({ fault, onUseBuiltin }: Offer & { fault: WebContainerFault }) {
  const canRetry = fault.code !== 'plain-http' && fault.code !== 'not-isolated';
  return (
    <Alert
      className="bg-bad-soft"
      onUseBuiltin={onUseBuiltin}
      retry={canRetry && <Button onClick={bootWebContainer}>Try again</Button>}
    >
      <p>
        <strong>WebContainer is not available.</strong> {fault.message}
        {fault.code === 'hang' && ' If trying again does not help, reload the page.'}
      </p>
      {fault.detail && (
        <details className="mt-1">
          <summary className="min-h-6 w-fit text-muted">Details</summary>
          <pre className="text-xs wrap-anywhere whitespace-pre-wrap">{fault.detail}</pre>
        </details>
      )}
    </Alert>
  );
}

export function MissingFeaturesAlert({ missing, onUseBuiltin }: Offer & { missing: Feature[] }) {
  return (
    <Alert className="bg-warn-soft" onUseBuiltin={onUseBuiltin}>
      <strong>This WebContainer failed its test of {listFeatures(missing)}.</strong> A program that
      relies on that would give a wrong result, so it will not run here. Others will.
    </Alert>
  );
}
