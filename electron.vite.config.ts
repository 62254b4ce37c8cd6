import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import { licenceNotices } from './vite.licences.ts';
import { withCore } from './vite.shared.ts';

const notices = licenceNotices('out/THIRD-PARTY-LICENSES.txt');
const plugins = () => [...withCore().plugins, notices];

export default defineConfig({
  main: {
    ...withCore(),
    plugins: plugins(),
    build: {
      // The command and the workers also run on plain Node.
      target: 'node20',
      minify: true,
      rolldownOptions: {
        input: {
          qrml: 'src-main/cli/main.ts',
          electron: 'src-main/electron/main.ts',
          'job-worker': 'src-main/host/jobs/worker.ts',
          'z3-worker': 'src-main/smt/z3-worker.ts',
        },
        output: {
          format: 'cjs',
          entryFileNames: '[name].cjs',
          chunkFileNames: '[name]-[hash].cjs',
        },
      },
    },
  },
  preload: {
    ...withCore(),
    plugins: plugins(),
    build: {
      rolldownOptions: {
        input: { preload: 'src-main/electron/preload.ts' },
        // A sandboxed preload script must be a single CommonJS file.
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    ...withCore(),
    root: 'src-renderer',
    plugins: [...plugins(), vue()],
    worker: { format: 'es', plugins },
    build: {
      minify: true,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: { input: 'src-renderer/index.html' },
    },
  },
});
