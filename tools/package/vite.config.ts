import { defineConfig } from 'vite'

/** The library and the command. Everything is bundled, so the installed package has no dependencies. */
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  build: {
    outDir: 'dist/lib',
    target: 'es2023',
    minify: false,
    license: { fileName: 'licenses.md' },
    reportCompressedSize: false,
    lib: { entry: { index: 'src/index.ts', cli: 'src/cli/main.ts' }, formats: ['es'] },
    rolldownOptions: { external: /^node:/ },
  },
})
