import { build } from 'vite';

/** Bundles TypeScript entry points for Node, leaving the dependencies outside. */
export function buildForNode(input, outDir) {
  return build({
    configFile: false,
    logLevel: 'warn',
    build: {
      ssr: true,
      target: 'node20',
      outDir,
      rolldownOptions: { input, output: { chunkFileNames: 'part-[name]-[hash].js' } },
    },
  });
}
