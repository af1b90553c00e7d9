import { useState } from 'react';
import { InlineCode } from '@/components/ui/inline-code';
import type { Program, ProgramResult } from '@/lib/conformance/program';
import type { Result } from './use-suite';

const LONGEST_SHOWN = 4000;

function Listing({ title, text }: { title: string; text: string }) {
  return (
    <figure className="min-w-0">
      <figcaption className="text-xs font-semibold">{title}</figcaption>
      <pre className="mt-1 rounded border bg-page p-2 text-xs wrap-anywhere whitespace-pre-wrap">
        {text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text}
      </pre>
    </figure>
  );
}

const transcript = ({ stdout, exit }: ProgramResult) => `${stdout}[exit: ${exit}]`;

/** The program's name and purpose. It opens to show its files and what Node made of them. */
export function Source({ program }: { program: Program }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="wrap-anywhere">
        <span className="font-mono text-[0.8125rem] font-medium">{program.id}</span>
        <span className="block text-muted">
          <InlineCode>{program.description}</InlineCode>
        </span>
      </summary>
      {isOpen && (
        <div className="mt-2 space-y-2">
          {Object.entries(program.files).map(([path, text]) => (
            <Listing key={path} title={path} text={text} />
          ))}
          <Listing title="Result on Node" text={transcript(program.expected)} />
        </div>
      )}
    </details>
  );
}

interface DifferenceProps {
  engine: string;
  expected: ProgramResult;
  result: Result;
}

export function Difference({ engine, expected, result }: DifferenceProps) {
  return (
    <div className="space-y-2 rounded-md bg-bad-soft p-3">
      <p className="wrap-anywhere">{result.summary}</p>
      <div className="grid gap-2 sm:grid-cols-2">
        <Listing title="Expected, from Node" text={transcript(expected)} />
        <Listing title={`Seen on ${engine}`} text={transcript(result.actual)} />
      </div>
      {result.stderr && <Listing title="The host’s stderr" text={result.stderr} />}
    </div>
  );
}
