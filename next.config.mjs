/** @type {import('next').NextConfig} */
export default {
  output: 'export',
  basePath: process.env.NEXT_PUBLIC_BASE_PATH?.replace(/\/+$/, ''),
  // `npm run typecheck` does this once, for more than the site.
  typescript: { ignoreBuildErrors: true },
  turbopack: { root: import.meta.dirname },
};
