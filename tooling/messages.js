import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from '@formatjs/icu-messageformat-parser';

/** @typedef {Record<string, string>} Messages */

/**
 * @param {string} folder A package's folder.
 * @returns {string[]}
 */
export function languagesOf(folder) {
  const lang = join(folder, 'lang');
  return existsSync(lang) ? readdirSync(lang).map((file) => basename(file, '.json')) : [];
}

/**
 * A package's messages in a language, with English for those that it lacks.
 * @param {string} folder
 * @param {string} language
 * @returns {Messages}
 */
export function readMessages(folder, language) {
  const files = ['en', language].map((name) => join(folder, 'lang', `${name}.json`)).filter(existsSync);
  return Object.assign({}, ...files.map((file) => JSON.parse(readFileSync(file, 'utf8'))));
}

/**
 * The messages that code names: by their whole id, or by a template such as `interest.${name}`.
 * @param {Messages} messages
 * @param {string} code
 * @returns {Messages}
 */
export function usedIn(messages, code) {
  const ids = new Set(Array.from(code.matchAll(/["'`]([\w.-]+)(?=["'`])/g), ([, id]) => id));
  const prefixes = Array.from(code.matchAll(/`([\w.-]+\.)\$\{/g), ([, prefix = '']) => prefix);
  const isUsed = (/** @type {string} */ id) =>
    ids.has(id) || prefixes.some((prefix) => id.startsWith(prefix));
  return Object.fromEntries(Object.entries(messages).filter(([id]) => isUsed(id)));
}

/**
 * @param {Messages} messages
 * @returns {import('@kindling/shared/manifest').Catalogue}
 */
export function compileMessages(messages) {
  const compiled = Object.entries(messages).map(([id, text]) => {
    try {
      return [id, parse(text)];
    } catch (cause) {
      throw new Error(`The message ${id} is malformed: ${text}`, { cause });
    }
  });
  return Object.fromEntries(compiled);
}
