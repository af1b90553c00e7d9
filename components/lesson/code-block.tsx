import { highlight } from '@/lib/course/highlight';

interface CodeBlockProps {
  code: string;
  language?: string;
  /** The name of the file that the code comes from. */
  title?: string;
}

const isProgram = (language = '') => /^m?[jt]s$/.test(language);

/** Highlighted when the site is built. Programs keep their lines; wire text wraps, to be seen whole. */
export async function CodeBlock({ code, language, title }: CodeBlockProps) {
  const scrolls = isProgram(language);
  return (
    <figure className="break-inside-avoid rounded-lg border bg-page">
      {title && (
        <figcaption className="border-b px-3.5 py-1.5 font-mono text-xs text-muted">
          {title}
        </figcaption>
      )}
      <pre
        tabIndex={scrolls ? 0 : undefined}
        className={`code-tokens rounded-lg px-3.5 py-3 font-mono text-[0.8125rem] leading-relaxed ${scrolls ? 'overflow-x-auto' : 'break-all whitespace-pre-wrap'}`}
      >
        <code dangerouslySetInnerHTML={{ __html: await highlight(code, language) }} />
      </pre>
    </figure>
  );
}
