import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';

const SERVER = 'http://127.0.0.1:4747';

/** The server sends these in place of the originals. */
const precompress: Plugin = {
  name: 'precompress',
  writeBundle({ dir = '' }) {
    for (const name of readdirSync(join(dir, 'assets')).filter((file) => /\.(js|css)$/.test(file))) {
      const file = join(dir, 'assets', name);
      writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
      writeFileSync(`${file}.br`, brotliCompressSync(readFileSync(file)));
    }
  },
};

/** The licence list covers bundled script alone. */
const fontLicenses: Plugin = {
  name: 'font-licenses',
  generateBundle() {
    for (const font of ['inter', 'fraunces']) {
      const source = readFileSync(new URL(`node_modules/@fontsource-variable/${font}/LICENSE`, import.meta.url));
      this.emitFile({ type: 'asset', fileName: `license-${font}.txt`, source });
    }
  },
};

export default defineConfig({
  root: 'src/web',
  plugins: [react(), precompress, fontLicenses],
  logLevel: 'warn',
  build: { outDir: '../../dist/web', emptyOutDir: true, assetsInlineLimit: 0, license: { fileName: 'licenses.md' } },
  server: { proxy: { '/api': { target: SERVER }, '/ws': { target: SERVER, ws: true } } },
});
