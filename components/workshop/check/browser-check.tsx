'use client';

import { CircleCheck, CircleDashed, CircleMinus, CircleX } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Button } from '@/components/ui/button';
import type { ProjectFiles } from '@/lib/project/files';
import { useOfflineCopy } from '../offline/use-offline-copy';
import { OFFLINE_PROBE, PROBES, type Probe } from './probes';

const LOOKS = {
  waiting: { Icon: CircleDashed, color: 'text-muted', label: 'Not checked' },
  passed: { Icon: CircleCheck, color: 'text-good', label: 'Works' },
  missing: { Icon: CircleMinus, color: 'text-warn', label: 'Missing, but optional' },
  failed: { Icon: CircleX, color: 'text-bad', label: 'Does not work' },
};

interface Finding {
  state: keyof typeof LOOKS;
  detail?: string;
}

/** Long enough to fetch the editor over a crowded network. */
const PATIENCE_MS = 120_000;

async function examine(probe: Probe, files: ProjectFiles): Promise<Finding> {
  const tooSlow = new Promise<never>((_resolve, reject) => {
    setTimeout(() => reject(new Error('It did not finish in two minutes.')), PATIENCE_MS);
  });
  try {
    return { state: 'passed', detail: await Promise.race([probe.run(files), tooSlow]) };
  } catch (error) {
    const detail = `${(error as Error).message} ${probe.remedy ?? ''}`;
    return { state: probe.optional ? 'missing' : 'failed', detail };
  }
}

function verdictOf(findings: Finding[]): string {
  if (findings.length < PROBES.length) return 'Checking…';
  const failed = PROBES.filter((_probe, index) => findings[index]?.state === 'failed');
  return failed.length === 0
    ? 'This browser is ready for the workshop.'
    : `Not ready: ${failed.map(({ name }) => name.toLowerCase()).join(', ')}.`;
}

export function BrowserCheck({ files }: { files: ProjectFiles }) {
  const [findings, setFindings] = useState<Finding[]>();

  // The check asks for a copy to be saved, so it must notice when that is done.
  const isSaved = useOfflineCopy().status?.state === 'ready';
  useEffect(() => {
    if (!isSaved) return;
    void examine(OFFLINE_PROBE, files).then((fresh) =>
      setFindings((all) =>
        all?.map((old, index) => (PROBES[index] === OFFLINE_PROBE ? fresh : old)),
      ),
    );
  }, [isSaved, files]);

  async function check() {
    if (findings && findings.length < PROBES.length) return;
    const found: Finding[] = [];
    setFindings([]);
    for (const probe of PROBES) {
      found.push(await examine(probe, files));
      setFindings([...found]);
    }
  }

  return (
    <>
      <div className="mt-6 flex flex-wrap items-center gap-x-4 gap-y-2">
        <Button variant="primary" onClick={check}>
          Run the check
        </Button>
        <p role="status" aria-label="Verdict" className="font-semibold">
          {findings && verdictOf(findings)}
        </p>
      </div>
      <ul aria-label="Results" className="mt-4 divide-y rounded-xl border">
        {PROBES.map(({ name }, index) => {
          const { state, detail }: Finding = findings?.[index] ?? { state: 'waiting' };
          const { Icon, color, label } = LOOKS[state];
          return (
            <li key={name} className="flex gap-3 px-4 py-3">
              <Icon aria-hidden size={20} className={`mt-0.5 shrink-0 ${color}`} />
              <div className="min-w-0 flex-1">
                <p className="flex flex-wrap items-baseline justify-between gap-x-4">
                  <span className="font-medium">{name}</span>{' '}
                  <span className={`text-sm ${color}`}>{label}</span>
                </p>
                {detail && <p className="text-sm text-muted">{detail}</p>}
              </div>
            </li>
          );
        })}
      </ul>
    </>
  );
}
