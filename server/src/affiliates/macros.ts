import { POSTBACK_MACROS } from '@kindling/shared/rules';
import { CAMPAIGN_NAME } from '../tracking/source';
import { objectionTo } from './guard';

const MACRO = /\{([^{}]*)\}/g;
const MAX_TEMPLATE_LENGTH = 2000;

const nameOf = (written: string): string => written.trim().toLowerCase();

function isMacro(name: string): boolean {
  return POSTBACK_MACROS.some((macro) => macro === name) || CAMPAIGN_NAME.test(name);
}

/** An address that was copied from a browser has its braces encoded. */
export function tidyTemplate(typed: string): string {
  return typed.replace(/%7B(\w+)%7D/gi, '{$1}');
}

/** What is wrong with the template of a postback's address. */
export function checkTemplate(template: string, allowed: readonly string[]): string | undefined {
  if (template.length > MAX_TEMPLATE_LENGTH) return `Use at most ${MAX_TEMPLATE_LENGTH} characters.`;
  const unknown = new Set(template.match(MACRO)?.filter((macro) => !isMacro(nameOf(macro.slice(1, -1)))));
  if (unknown.size > 0) return `Unknown macro${unknown.size > 1 ? 's' : ''}: ${[...unknown].join(', ')}.`;

  const filled = template.replace(MACRO, 'x');
  if (/[{}]/.test(filled) || template.includes('${'))
    return 'Write a macro in one pair of braces: {clickid}.';
  if (/[\s\p{Cc}#\\]/u.test(filled)) return 'The address cannot hold a space, a backslash or a #.';
  if (!/^https?:\/\/[^/]/i.test(filled) || !URL.canParse(filled)) {
    return 'Enter a whole address, starting with https://.';
  }
  // Any visitor can choose a click's values, and must not choose where the server connects.
  if (/^https?:\/\/[^/?]*\{/i.test(template)) return 'A macro cannot be part of the host.';
  return objectionTo(new URL(filled), allowed);
}

export function fillTemplate(template: string, values: Partial<Record<string, string>>): string {
  return template.replace(MACRO, (_, written: string) => {
    const value = values[nameOf(written)] ?? '';
    // In a path these mean a folder, however they are encoded.
    return value === '.' || value === '..' ? '' : encodeURIComponent(value);
  });
}
