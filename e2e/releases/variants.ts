export interface Variant {
  name: string;
  /** Files of the checkout, each with a text in it and what takes its place. */
  edits: [path: string, from: string, to: string][];
}

export const PROBE = 'mf-probe';

function probe(edition: string, ...edits: Variant['edits']): Variant {
  return { name: PROBE, edits: [['mf-probe/src/edition.ts', "'one'", `'${edition}'`], ...edits] };
}

function probeWith(code: string): Variant['edits'][number] {
  return ['mf-probe/src/app.tsx', "pass('evaluation');", code];
}

/** The releases that tests build, beside those that come with the server. */
export const VARIANTS = {
  one: probe('one'),
  two: probe('two', ['mf-probe/lang/en.json', 'for one', 'for two']),
  broken: probe('broken', ['mf-probe/src/app.tsx', "pass('render');", 'slip();']),
  needsReact99: probe('one', [
    'mf-probe/package.json',
    '"type"',
    '"dependencies": { "react": "99.0.0" }, "type"',
  ]),
  needsExport: probe('one', probeWith("import { CONFETTI } from '@kindling/shared/ui';"), [
    'mf-probe/src/app.tsx',
    'Probe {EDITION}',
    'Probe {CONFETTI}',
  ]),
  needsCall: probe(
    'one',
    probeWith("import { api } from '@kindling/shared/http'; api('GET /api/horoscope');"),
  ),
  claimsLikes: probe('one', ['mf-probe/src/manifest.ts', "'/probe'", "'/likes'"]),
  shellWithExport: {
    name: 'shell',
    edits: [['shared/src/ui/index.ts', 'export', "export const CONFETTI = 'with confetti';\nexport"]],
  },
} satisfies Record<string, Variant>;

export type VariantName = keyof typeof VARIANTS;
