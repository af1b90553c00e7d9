import { clsx } from 'clsx';
import { createContext, memo, use } from 'react';
import type { Line } from '@/lib/trace/pipe';
import { decodeText } from '@/lib/trace/text';
import { formatSize } from '@/lib/trace/views/format';
import { linkSources } from '@/lib/trace/views/source-links';

export interface SourceLinks {
  files?: readonly string[];
  onOpenSource?(path: string, line: number): void;
}

export const SourceLinksContext = createContext<SourceLinks>({});

export function LinkedText({ text }: { text: string }) {
  const { files, onOpenSource } = use(SourceLinksContext);
  if (!files || !onOpenSource) return text;
  return linkSources(text, files).map(({ text, source }, index) =>
    source ? (
      <a
        key={index}
        href={`#${source.path}:${source.line}`}
        onClick={(event) => {
          event.preventDefault();
          onOpenSource(source.path, source.line);
        }}
        className="text-link underline underline-offset-2"
      >
        {text}
      </a>
    ) : (
      text
    ),
  );
}

/** Control characters would vanish or draw as boxes. */
const showControls = (text: string) =>
  text.replace(/(?![\t\r])\p{Cc}/gu, (c) => `\\x${c.charCodeAt(0).toString(16).padStart(2, '0')}`);

interface OutputLineProps {
  line: Line;
  /** Where its text ends at the cursor. */
  end: number;
  maxBytes: number;
  /** Who wrote it, or to which stream, when that is not the usual one. */
  tag: string | undefined;
}

export const OutputLine = memo(function OutputLine({ line, end, maxBytes, tag }: OutputLineProps) {
  const shownEnd = Math.min(end, line.start + maxBytes);
  const text = showControls(decodeText(line.pipe.bytes.view(line.start, shownEnd)));
  const isStderr = line.pipe.stream === 'stderr';
  return (
    <div
      className={clsx(
        'min-h-5 border-l-2 px-3',
        isStderr ? 'border-stderr' : 'border-transparent',
        isStderr && tag && 'text-stderr',
      )}
    >
      {/* Generated content, so that copying or searching the output gives the output alone. */}
      {tag && (
        <span
          data-tag={tag}
          className="mr-2 rounded bg-sunken px-1 font-sans text-[11px] text-muted before:content-[attr(data-tag)]"
        />
      )}
      <LinkedText text={text} />
      {shownEnd < end && (
        <span className="font-sans text-muted"> … and {formatSize(end - shownEnd)} more</span>
      )}
    </div>
  );
});
