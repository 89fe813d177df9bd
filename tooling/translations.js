import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

/** @typedef {import('@formatjs/icu-messageformat-parser').MessageFormatElement} Element */

/**
 * @param {Element[]} elements
 * @returns {Element[]} These and all that are inside them.
 */
function flatten(elements) {
  return elements.flatMap((element) => {
    if (element.type === TYPE.tag) return [element, ...flatten(element.children)];
    if (element.type !== TYPE.plural && element.type !== TYPE.select) return [element];
    return [element, ...Object.values(element.options).flatMap((option) => flatten(option.value))];
  });
}

/**
 * @param {Element[]} elements
 * @returns {string} The arguments, tags and choices that the code supplies.
 */
function inputsOf(elements) {
  const inputs = elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    if (element.type === TYPE.tag) return [`<${element.value}>`];
    const choices = element.type === TYPE.select ? Object.keys(element.options) : [];
    return [`{${element.value}}`, ...choices.map((choice) => `{${element.value}: ${choice}}`)];
  });
  return [...new Set(inputs)].sort().join(' ');
}

/**
 * @param {string} language
 * @returns {string[]} The plural forms that counts of up to a thousand take, and `other`.
 */
function formsOf(language) {
  const rules = new Intl.PluralRules(language);
  return [...new Set([...Array.from({ length: 1000 }, (_, count) => rules.select(count)), 'other'])];
}

/**
 * What is wrong with one translated message.
 * @param {string} language
 * @param {string} text
 * @param {string} english
 * @returns {string[]}
 */
export function faultsInMessage(language, text, english) {
  if (text.trim() === '') return ['is empty'];
  /** @type {Element[]} */
  let elements;
  try {
    elements = flatten(parse(text));
  } catch {
    return ['is malformed'];
  }
  const expected = inputsOf(flatten(parse(english)));
  const plurals = elements
    .filter((element) => element.type === TYPE.plural)
    .filter(({ pluralType }) => pluralType === 'cardinal');
  const lacking = formsOf(language).filter((form) => plurals.some(({ options }) => !(form in options)));
  return [
    ...(inputsOf(elements) === expected ? [] : [`must take exactly: ${expected || 'nothing'}`]),
    ...lacking.map((form) => `lacks the plural form "${form}"`),
  ];
}

/**
 * What is wrong with a package's messages in one language, each as a sentence that starts with the id.
 * @param {string} language
 * @param {Record<string, string>} messages
 * @param {Record<string, string>} english
 * @returns {string[]}
 */
export function faultsInCatalogue(language, messages, english) {
  const ids = [...new Set([...Object.keys(english), ...Object.keys(messages)])];
  return ids.flatMap((id) => {
    const [text, source] = [messages[id], english[id]];
    if (text === undefined) return [`${id} is missing`];
    if (source === undefined) return [`${id} is not in English`];
    return faultsInMessage(language, text, source).map((fault) => `${id} ${fault}`);
  });
}
