const ENGINES = [
  {
    name: 'Built-in',
    runs: 'One Web Worker for each process, with this project’s imitation of Node’s processes, pipes and signals.',
    suits: 'Starts at once, works on plain HTTP, and sends nothing to anyone.',
    limit: 'It is not Node, and has only the modules that a host and a server commonly need.',
  },
  {
    name: 'WebContainer',
    runs: 'Node itself, inside your browser, on an operating system that StackBlitz imitates there.',
    suits: 'Has Node’s own modules, with nothing to install.',
    limit: 'It loads from StackBlitz when you choose it, and needs HTTPS or localhost.',
  },
  {
    name: 'Node',
    runs: 'The Node on your own machine, with real pipes, through the stdio-lab command.',
    suits: 'The reference: every expected result below was recorded from plain Node.',
    limit: 'It needs a terminal, so this page cannot run it.',
  },
];

export function EngineCards() {
  return (
    <div className="grid gap-3 md:grid-cols-3">
      {ENGINES.map(({ name, runs, suits, limit }) => (
        <section key={name} className="space-y-2 rounded-lg border p-4 text-sm">
          <h2 className="text-base font-semibold">{name}</h2>
          <p>{runs}</p>
          <p>{suits}</p>
          <p className="text-muted">{limit}</p>
        </section>
      ))}
    </div>
  );
}
