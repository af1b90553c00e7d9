/** Written by `scripts/build-cli.ts`, because an installed package has no content folder. */
declare module 'built-lessons' {
  type Project = import('@/lib/course/project-folder').Project;
  type Check = import('@/lib/grade/check').Check;

  /** By slug, in course order. Only lessons that have checks. */
  const lessons: Map<string, () => Promise<Project & { checks: Check[] }>>;
  export default lessons;
}
