import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';

const SERVER = 'http://127.0.0.1:4747';

const COMPRESSORS = {
  gz: (bytes: Buffer) => promisify(gzip)(bytes, { level: 9 }),
  br: (bytes: Buffer) => promisify(brotliCompress)(bytes),
};

/** The server sends these in place of the originals. */
const precompress: Plugin = {
  name: 'precompress',
  async writeBundle({ dir = '' }, bundle) {
    const files = Object.keys(bundle)
      .filter((name) => /\.(js|css)$/.test(name))
      .map((name) => join(dir, name));
    const writes = Object.entries(COMPRESSORS).flatMap(([ending, compress]) =>
      files.map(async (file) => writeFile(`${file}.${ending}`, await compress(readFileSync(file)))),
    );
    await Promise.all(writes);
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
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.md' },
    // On a slow machine it would remark that compressing takes longer than bundling, as it must.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  server: { proxy: { '/api': { target: SERVER }, '/ws': { target: SERVER, ws: true } } },
});
