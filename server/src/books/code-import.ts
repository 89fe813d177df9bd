import {
  discountCode,
  paymentMethod,
  type ImportMode,
  type ImportReport,
  type TypedCodeTerms,
} from '@kindling/shared/contract';
import { CURRENCIES, type Reading } from '@kindling/shared/rules';
import type { OfficeContext } from '../office/access';
import { runImport, type Step } from '../office/importing';
import { keyOf, readSheet, type SheetRow } from '../office/spreadsheet';
import { termsOf } from './code-list';
import { describeTerms, readCode, readTerms, type Terms } from './code-terms';
import { codeNamed, lockCodes, STAYS_WITH_MEMBER, storeCode } from './codes';

const COLUMNS = {
  code: { required: true, also: ['discount code', 'coupon'] },
  percentage: { required: true, also: ['value_percentage', 'percent', 'discount'] },
  expires: { required: true, also: ['expiry', 'expiry date', 'valid until', 'last day'] },
  validity: {},
  status: {},
  country: { also: ['payment country'] },
  user_id: { also: ['member', 'member id', 'member number'] },
  minimum: { also: ['minimum_order_value', 'minimum price'] },
  currency: {},
  paymentmethods: { also: ['payment method', 'methods', 'method'] },
};

type Row = SheetRow<keyof typeof COLUMNS>;

function oneOf<Choice extends string>(choices: readonly Choice[]): (text: string) => Reading<Choice> {
  return (text) => {
    const value = choices.find((choice) => keyOf(choice) === keyOf(text));
    return value ? { value } : { fault: `must be one of: ${choices.join(', ')}.` };
  };
}

function readMethods(text: string): Reading<Terms['paymentmethods']> {
  if (['any', 'all'].includes(keyOf(text))) return { value: [] };
  const readings = text
    .split(/[,;|/+]/)
    .filter(keyOf)
    .map(oneOf(paymentMethod.options));
  const fault = readings.find((reading) => reading.fault)?.fault;
  return fault ? { fault } : { value: readings.flatMap(({ value }) => value ?? []) };
}

/** A code that exists keeps what the file has no column for, and its validity, status and currency if empty. */
function typedIn(row: Row, kept: Terms | undefined): TypedCodeTerms {
  const { validity, status } = discountCode.shape;
  const textOf = (name: 'country' | 'user_id'): string =>
    row.has(name) ? row.text(name) : String(kept?.[name] ?? '');
  const methods = row.has('paymentmethods') ? row.read('paymentmethods', readMethods) : kept?.paymentmethods;
  return {
    percentage: row.text('percentage'),
    expires: row.date('expires') ?? '',
    validity: row.read('validity', oneOf(validity.options)) ?? kept?.validity ?? 'once',
    status: row.read('status', oneOf(status.options)) ?? kept?.status ?? 'active',
    country: textOf('country'),
    user_id: textOf('user_id'),
    minimum: row.has('minimum') ? row.text('minimum') : String((kept?.minimum ?? 0) / 100),
    currency:
      row.read('currency', oneOf(CURRENCIES)) ?? CURRENCIES.find((one) => one === kept?.currency) ?? 'EUR',
    paymentmethods: methods ?? [],
  };
}

async function planCode(tx: OfficeContext, row: Row, code: string): Promise<Step | undefined> {
  const stored = await codeNamed(tx, code);
  const kept = stored && termsOf(tx, stored);
  const typed = typedIn(row, kept);
  const { terms, faults } = await readTerms(tx, typed, kept);
  if (terms && stored?.occasion && terms.user_id !== stored.accountId)
    faults.push(['user_id', STAYS_WITH_MEMBER]);
  for (const [name, fault] of faults) {
    // A required cell that is empty or unreadable has been named by the sheet.
    if (typed[name] || name === 'user_id') row.faults.push(`The ${name} "${row.text(name)}" ${fault}`);
  }
  if (!terms) return undefined;

  const text = describeTerms(code, terms);
  if (kept && describeTerms(code, kept) === text) return { text: `${code} is there already.` };
  return { text: `${kept ? 'Change' : 'Add'} ${text}`, run: () => storeCode(tx, code, terms, stored) };
}

export async function importCodes(
  tx: OfficeContext,
  file: Uint8Array,
  mode: ImportMode,
): Promise<ImportReport> {
  const sheet = readSheet(file, COLUMNS);
  await lockCodes(tx);
  const firstLines = new Map<string, number>();
  return runImport(tx, sheet, mode, (row) => {
    const code = row.read('code', readCode) ?? '';
    const earlier = firstLines.get(code);
    if (code && earlier) return `${code} is on line ${earlier} too.`;
    firstLines.set(code, row.line);
    return planCode(tx, row, code);
  });
}
