import { builtinModules } from 'node:module';
import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import reactHooks from 'eslint-plugin-react-hooks';
import ts from 'typescript-eslint';

const tests = ['**/*.spec.ts', '**/*.spec.tsx', '**/testing/**', 'apps/*e2e/**'];
const frameworks = ['@nestjs/*', 'typeorm', 'pg', 'fastify', '@electric-sql/*', 'react', 'react-dom', 'next', 'next/*'];
const rules = ['layer:base', 'layer:games', 'layer:competition', 'layer:formats', 'layer:ledger'];
const pure = (sourceTag, onlyDependOnLibsWithTags) => ({
  sourceTag,
  onlyDependOnLibsWithTags,
  bannedExternalImports: frameworks,
});
// A library of the server or the UI has a level, such as `server:4`, and may import only from lower ones.
const levels = (side) =>
  Array.from({ length: 20 }, (_, level) => `${side}:${level + 1}`).map((sourceTag, at, all) => ({
    sourceTag,
    notDependOnLibsWithTags: all.slice(at),
  }));
const impure = 'Pure libraries take time and chance as arguments.';

export default ts.config(
  { ignores: ['bundles', 'dist', '.nx', 'tmp', '**/.next', '**/out', '**/next-env.d.ts'] },
  js.configs.recommended,
  ...ts.configs.strict,
  {
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': [
        'error',
        {
          depConstraints: [
            pure('layer:base', ['layer:base']),
            pure('layer:games', ['layer:games', 'layer:base']),
            pure('layer:competition', ['layer:competition', 'layer:base']),
            pure('layer:ledger', ['layer:ledger']),
            pure('layer:formats', rules),
            pure('layer:domain', ['layer:domain', ...rules]),
            pure('layer:verify', ['layer:domain', ...rules]),
            pure('layer:contracts', ['layer:domain', ...rules]),
            {
              sourceTag: 'layer:server',
              onlyDependOnLibsWithTags: ['layer:server', 'layer:contracts', 'layer:verify', 'layer:domain', ...rules],
              bannedExternalImports: ['react', 'react-dom', 'next', 'next/*'],
            },
            {
              sourceTag: 'layer:ui',
              onlyDependOnLibsWithTags: ['layer:ui', 'layer:contracts', 'layer:verify', 'layer:domain', ...rules],
              bannedExternalImports: ['@nestjs/*', 'typeorm', 'pg', 'fastify'],
            },
            {
              sourceTag: 'app:node',
              onlyDependOnLibsWithTags: ['layer:server', 'layer:contracts', 'layer:verify', 'layer:domain', ...rules],
            },
            ...levels('server'),
            ...levels('ui'),
            { sourceTag: 'app:web', onlyDependOnLibsWithTags: ['layer:ui'] },
          ],
        },
      ],
      // The rule does not see that a type argument in an extends clause is a type argument.
      '@typescript-eslint/no-invalid-void-type': 'off',
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.ts', '**/*.tsx'],
    ignores: tests,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
    },
  },
  {
    files: [
      'libs/{calendar,clocks,dice,messages,games,competition,formats,domain,rounds,tournament-files,ledger,ratings,prizes,contracts,verify}/**/*.ts',
    ],
    ignores: tests,
    rules: {
      'no-restricted-imports': ['error', { paths: builtinModules, patterns: ['node:*'] }],
      'no-restricted-globals': [
        'error',
        ...['crypto', 'performance', 'process', 'Buffer', 'setTimeout'].map((name) => ({
          name,
          message: impure,
        })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: impure },
        { object: 'Date', property: 'now', message: impure },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message: impure },
      ],
    },
  },
  {
    files: ['libs/ui/**/*.{ts,tsx}', 'apps/web/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  { files: tests, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  { files: ['**/*.mjs', '**/*.cjs'], rules: { 'no-undef': 'off', '@typescript-eslint/no-require-imports': 'off' } },
  // The start script is ES5, where a catch has to name its error.
  {
    files: ['tools/browsers/*.js'],
    rules: { 'no-undef': 'off', '@typescript-eslint/no-unused-vars': ['error', { caughtErrors: 'none' }] },
  },
);
