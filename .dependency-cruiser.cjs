// A layer may import only the layers after it. docs/architecture.md says what each one holds.
const LAYERS = [
  '^src/(cli/|mcp/|library/|index\\.ts$)',
  '^src/explore/',
  '^src/publish/',
  '^src/planners/',
  '^src/drafting/',
  '^src/techniques/',
  '^src/store/',
  '^src/facts/',
  '^src/topics/',
  '^src/evidence/',
  '^src/language/',
  '^src/core/',
];

module.exports = {
  forbidden: [
    ...LAYERS.slice(1).map((path, index) => ({
      name: 'imports-point-down',
      severity: 'error',
      from: { path },
      to: { path: LAYERS.slice(0, index + 1) },
    })),
    { name: 'every-file-in-a-layer', severity: 'error', from: { path: '^src/', pathNot: LAYERS }, to: {} },
    {
      name: 'planners-stay-apart',
      severity: 'error',
      from: { path: '^src/planners/([^/]+)/' },
      to: { path: '^src/planners/', pathNot: '^src/planners/$1/' },
    },
    {
      name: 'publish-needs-no-planner',
      severity: 'error',
      from: { path: '^src/(publish|explore)/' },
      to: { path: '^src/(planners|techniques)/' },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
    // The build bundles what the source imports from `devDependencies`.
    { name: 'no-unlisted-packages', severity: 'error', from: {}, to: { dependencyTypes: ['npm-no-pkg'] } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
