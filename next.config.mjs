/** @type {import('next').NextConfig} */
export default {
  output: 'export',
  // `npm run typecheck` does this once, for more than the site.
  typescript: { ignoreBuildErrors: true },
  turbopack: { root: import.meta.dirname },
};
