import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Tests and plain scripts are linted, but lie outside the type checker's project. */
const untyped = ['**/*.test.ts', '**/testing/**', 'e2e/**', '**/*.js', '**/*.cjs'];

export default defineConfig(
  globalIgnores(['bin', 'dist', 'public', 'test-results', 'playwright-report']),
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  {
    languageOptions: {
      globals: { ...globals.browser, ...globals.node },
      parserOptions: { projectService: true },
    },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
      eqeqeq: 'error',
      'no-restricted-imports': [
        'error',
        { name: 'dexie-react-hooks', message: 'Use ui/use-live-query.' },
        {
          name: 'comlink',
          importNames: ['expose'],
          message: 'Use workers/hosting/serve, which sets the language.',
        },
      ],
    },
  },
  { files: ['src/{ui,screens,app}/**'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: untyped,
    extends: [tseslint.configs.disableTypeChecked],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'off' },
  },
);
