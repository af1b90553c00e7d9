import type { ProjectFiles } from '@/lib/project/files';

/** What a lesson may rely on, each with a guess from its source that errs towards yes. */
export const FEATURES = {
  stderr: { name: 'a separate stderr', usedBy: /stderr|console\.(error|warn)/ },
  eof: { name: 'EOF on stdin', usedBy: /\.end\(|['"`]end['"`]|@modelcontextprotocol/ },
  crash: { name: 'the exit code of a crash', usedBy: /['"`](exit|close)['"`]|exitCode/ },
  signals: { name: 'signals', usedBy: /\bSIG[A-Z]|\.kill\(/ },
  epipe: { name: 'EPIPE on a closed pipe', usedBy: /EPIPE|std(in|out)\.on\(['"`]error/ },
  http: { name: 'streamed HTTP', usedBy: /['"`](node:)?http['"`]/ },
};

export type Feature = keyof typeof FEATURES;

export const listFeatures = (features: Feature[]): string =>
  new Intl.ListFormat('en-GB').format(features.map((feature) => FEATURES[feature].name));

export const featuresUsedBy = (files: ProjectFiles, features: Feature[]): Feature[] =>
  features.filter((feature) =>
    Object.values(files).some((text) => FEATURES[feature].usedBy.test(text)),
  );
