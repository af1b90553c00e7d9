import { clsx } from 'clsx';
import { highlight } from '@/lib/course/highlight';

interface CodeBlockProps {
  code: string;
  language?: string;
  /** The name of the file that the code comes from. */
  title?: string;
}

const isProgram = (language = '') => /^m?[jt]s$/.test(language);

/** Highlighted when the site is built. Long lines wrap, since the text's pane is narrow. */
export async function CodeBlock({ code, language, title }: CodeBlockProps) {
  return (
    <figure className="break-inside-avoid rounded-lg border bg-page">
      {title && (
        <figcaption className="border-b px-3.5 py-1.5 font-mono text-xs text-muted">
          {title}
        </figcaption>
      )}
      <pre
        className={clsx(
          'code-tokens px-3.5 py-3 font-mono text-[0.8125rem] leading-relaxed whitespace-pre-wrap',
          isProgram(language) ? 'wrap-anywhere [text-indent:6ch_hanging_each-line]' : 'break-all',
        )}
      >
        <code dangerouslySetInnerHTML={{ __html: await highlight(code, language) }} />
      </pre>
    </figure>
  );
}
