import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import { withCore } from './vite.shared.ts';

export default defineConfig({
  main: {
    ...withCore(),
    build: {
      // The command and the workers also run on plain Node.
      target: 'node20',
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
    plugins: [...withCore().plugins, vue()],
    worker: { format: 'es', plugins: () => withCore().plugins },
    build: {
      minify: true,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: { input: 'src-renderer/index.html' },
    },
  },
});
