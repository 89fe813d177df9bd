/** Attributes and props whose value a member reads or hears. */
const SPOKEN =
  /^(aria-(label|description|valuetext|roledescription)|alt|title|placeholder|label|text|hint|error|message)$/;

const HAS_WORD = /\p{L}/u;

/**
 * The texts that an expression can give as it stands.
 * @param {import('estree').Node | null | undefined} node
 * @returns {string[]}
 */
function textsOf(node) {
  switch (node?.type) {
    case 'Literal':
      return typeof node.value === 'string' ? [node.value] : [];
    case 'TemplateLiteral':
      return node.quasis.map(({ value }) => value.raw);
    case 'ConditionalExpression':
      return [node.consequent, node.alternate].flatMap(textsOf);
    case 'LogicalExpression':
      return textsOf(node.right);
    case 'BinaryExpression':
      return node.operator === '+' ? [node.left, node.right].flatMap(textsOf) : [];
    default:
      return [];
  }
}

/**
 * @typedef {import('eslint').Rule.Node & { value: string }} JsxText
 * @typedef {import('eslint').Rule.Node & { expression: import('estree').Node }} JsxContainer
 * @typedef {import('eslint').Rule.Node & { name: { name: string }, value: JsxContainer | import('estree').Literal | null }} JsxAttribute
 */

/** @type {import('eslint').Rule.RuleModule} */
const translated = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    /**
     * @param {import('eslint').Rule.Node} node
     * @param {string[]} texts
     */
    function check(node, texts) {
      const literal = texts.find((text) => HAS_WORD.test(text))?.trim();
      if (literal)
        context.report({ node, message: `Members read "${literal}": make it a message in lang/.` });
    }
    const listeners = {
      JSXText: (/** @type {JsxText} */ node) => check(node, [node.value]),
      ':matches(JSXElement, JSXFragment) > JSXExpressionContainer': (/** @type {JsxContainer} */ node) =>
        check(node, textsOf(node.expression)),
      JSXAttribute(/** @type {JsxAttribute} */ node) {
        const { name, value } = node;
        if (value && SPOKEN.test(name.name))
          check(node, textsOf('expression' in value ? value.expression : value));
      },
    };
    // ESLint's own types know no JSX.
    return /** @type {import('eslint').Rule.RuleListener} */ (/** @type {unknown} */ (listeners));
  },
};

/** @type {import('eslint').Linter.Config} Keeps literal text out of what members see. The back office is in English. */
export const literals = {
  files: ['{shared,shell,mf-*}/src/**/*.tsx'],
  ignores: ['**/*.test.tsx', '*/src/testing/**', '*/src/office/**', 'mf-admin/**'],
  plugins: { members: { rules: { translated } } },
  rules: { 'members/translated': 'error' },
};
