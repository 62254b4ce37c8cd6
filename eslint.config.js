import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import vue from 'eslint-plugin-vue';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const NODE = ['node:*', 'electron'];
const PAGE = ['vue', 'pinia', 'cytoscape', '@codemirror/view'];
const folders = (...names) => names.map((name) => `**/${name}/**`);

/** Imports run one way; docs/architecture.md draws the layers. */
const layer = (folder, forbidden) => ({
  files: [`${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [{ group: forbidden, message: `${folder} must not depend on this.` }] },
    ],
  },
});
const mainLayer = (folder, forbidden) =>
  layer(`src-main/${folder}`, [...PAGE, ...folders('src-renderer'), ...forbidden]);

export default defineConfig(
  { ignores: ['out', 'dist', 'resources/solvers', 'test-results'] },
  js.configs.recommended,
  typescript.configs.recommended,
  vue.configs['flat/recommended'],
  prettier,
  { files: ['*.js', '*.ts', 'scripts/**', 'test/**'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.vue'],
    languageOptions: { globals: globals.browser, parserOptions: { parser: typescript.parser } },
  },
  {
    files: ['src-*/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      eqeqeq: 'error',
    },
  },
  layer('src-core', [...NODE, ...PAGE, ...folders('src-main', 'src-renderer')]),
  layer('src-renderer', [...NODE, ...folders('src-main')]),
  mainLayer('smt', ['electron', ...folders('analysis', 'host', 'cli', 'browser', 'electron')]),
  mainLayer('analysis', ['electron', ...folders('host', 'cli', 'browser', 'electron')]),
  mainLayer('export', ['electron', ...folders('host', 'cli', 'browser', 'electron')]),
  mainLayer('host', ['electron', ...folders('cli', 'browser', 'electron')]),
  mainLayer('browser', ['electron', ...folders('cli', 'electron')]),
  mainLayer('electron', folders('cli', 'browser')),
  mainLayer('cli', ['electron', ...folders('electron')]),
);
