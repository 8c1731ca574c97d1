import js from '@eslint/js'
import hooks from 'eslint-plugin-react-hooks'
import { defineConfig } from 'eslint/config'
import ts from 'typescript-eslint'

/** Each folder of `shared/` may import only from those before it. */
const SHARED_LAYERS = [
  'text',
  'grid',
  'model',
  'edit',
  'navigation',
  'perception',
  'behavior',
  'simulation',
  'analysis',
  'formats',
  'runtime',
  'protocol',
]

/** @typedef {{ regex: string, message: string }} Ban */
/** @type {(names: string[]) => Ban} */
const folders = (names) => ({
  regex: `^(\\.\\./)+(${names.join('|')})/`,
  message: 'This import goes against the layers: see docs/architecture.md.',
})
const node = { regex: '^node:', message: 'Only electron/ may use Node.' }
const electron = { regex: '^electron$', message: 'Only electron/main and electron/preload may use Electron.' }
const konva = { regex: '^konva', message: 'Only renderer/canvas may use Konva.' }
const react = { regex: '^react', message: 'This layer holds no React.' }
const wording = {
  regex: '/text/(catalogue|translate)',
  message: 'Compose a Message, and leave the words to the host: the web runtime must not hold the catalogues.',
}
const search = {
  regex: '^@shared/(navigation/(navigator|router|search)|simulation/(?!frame$).*)$',
  allowTypeImports: true,
  message: 'Searches and the simulation run in the worker, never in the renderer.',
}

/** @type {(files: string, ...patterns: Ban[]) => import('eslint').Linter.Config} */
const layer = (files, ...patterns) => ({ files: [files], rules: { 'no-restricted-imports': ['error', { patterns }] } })
const rendererBans = [node, electron, search, folders(['electron'])]
const plainBans = [...rendererBans, konva, react]
const featureViews = {
  regex: '^\\..*/(painters|commands|\\w+(Panel|Dialog))$',
  message: "State, actions and tools know nothing of a feature's painters, commands and panels.",
}
const logicBans = [...plainBans, featureViews]

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results', 'tests/fixtures'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    rules: {
      // The type checker knows the globals of each environment.
      'no-undef': 'off',
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['{shared,electron,renderer,review}/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['{renderer,review}/**'],
    plugins: { 'react-hooks': hooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  { files: ['shared/**'], rules: { 'no-restricted-globals': ['error', 'window', 'document', 'process', 'Buffer'] } },
  {
    files: ['shared/{grid,navigation,perception,behavior,simulation}/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['sin', 'cos', 'tan', 'atan2', 'acos', 'pow', 'exp', 'hypot', 'random'].map((property) => ({
          object: 'Math',
          property,
          message: 'Results must agree between V8 versions: use shared/grid/angles or plain arithmetic.',
        })),
      ],
    },
  },
  SHARED_LAYERS.map((name, index) =>
    layer(
      `shared/${name}/**`,
      node,
      electron,
      konva,
      react,
      ...(['navigation', 'perception', 'behavior', 'simulation', 'runtime'].includes(name) ? [wording] : []),
      folders([...SHARED_LAYERS.slice(index + 1), 'electron', 'renderer']),
    ),
  ),
  layer('electron/**', folders(['renderer'])),
  layer('electron/{worker,files,cli}/**', electron, folders(['renderer', 'main', 'preload'])),
  layer('review/**', node, electron, konva),
  layer('renderer/**', ...rendererBans, konva),
  layer('renderer/**/*.ts', ...plainBans),
  layer('renderer/ui/**', ...rendererBans, konva),
  layer('renderer/canvas/**', ...rendererBans, react, folders(['commands', 'panels', 'ui'])),
  layer('renderer/{tools/**,features/*/tool.ts}', ...logicBans, folders(['commands', 'canvas', 'panels', 'ui'])),
  layer(
    'renderer/{session/**,editing/**,features/*/{state,actions}.ts}',
    ...logicBans,
    folders(['tools', 'commands', 'canvas', 'panels', 'ui']),
  ),
)
