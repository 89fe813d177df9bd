import type { Creditor } from '@kindling/shared/contract';
import { and, eq } from 'drizzle-orm';
import { isValidBIC } from 'ibantools';
import { takeTurn } from '../base/database';
import { requireSound } from '../base/refusal';
import { seal, unseal } from '../base/sealed';
import { canSendSms } from '../base/sms';
import type { SiteServices } from '../http/context';
import { nextVersion } from '../office/versions';
import { compact, fitsSepa, isCreditorIdentifier, maskIban, readIban } from './sepa';
import { creditors, debits, type CreditorRow } from './tables';

export async function creditorOf({ db, site }: SiteServices): Promise<CreditorRow | undefined> {
  const [creditor] = await db.select().from(creditors).where(eq(creditors.siteId, site.id));
  return creditor;
}

/** Why the site does not offer direct debit, in words for staff. */
export function obstacleOf({ config, site }: SiteServices, creditor: CreditorRow | undefined): string | null {
  if (!creditor) return 'The creditor details are missing.';
  if (!creditor.active) return 'It is switched off in the creditor details.';
  if (!canSendSms(config)) return 'The server has no Twilio account to send the SMS code with.';
  return site.settings.direct_debit_limit === 0 ? 'The limit in the site’s settings is zero.' : null;
}

/** Staff's changes to a site's debits run one after another. */
export function takeOfficeTurn({ db, site }: SiteServices): Promise<void> {
  return takeTurn(db, `debits ${site.id}`);
}

export function presentCreditor({ config }: SiteServices, creditor: CreditorRow): Creditor {
  const { name, identifier, bic, active, version } = creditor;
  return { name, identifier, bic, active, version, iban: maskIban(unseal(config, creditor.sealedIban)) };
}

export async function saveCreditor(tx: SiteServices, given: Creditor): Promise<void> {
  const { db, site, config } = tx;
  await takeOfficeTurn(tx);
  const stored = await creditorOf(tx);
  const version = nextVersion(stored ?? { version: 0 }, given);
  const [identifier, bic] = [compact(given.identifier), compact(given.bic)];
  const { iban, fault } = readIban(given.iban || (stored ? unseal(config, stored.sealedIban) : ''));
  const due = await db.$count(debits, and(eq(debits.siteId, site.id), eq(debits.status, 'due')));
  requireSound({
    name: !fitsSepa(given.name) && 'Give the account holder’s name, in Latin letters.',
    identifier: isCreditorIdentifier(identifier)
      ? due > 0 &&
        identifier !== stored?.identifier &&
        'Export the due debits first: their mandates name the old one.'
      : 'This is not a creditor identifier. Your bank issues one, such as DE98ZZZ09999999999.',
    iban: fault && 'This is not the IBAN of an account in the SEPA area.',
    bic: bic !== '' && !isValidBIC(bic) && 'A BIC has 8 or 11 characters, such as ABNANL2A.',
  });

  const values = {
    name: given.name,
    identifier,
    sealedIban: seal(config, iban),
    bic,
    active: given.active,
    version,
  };
  await db
    .insert(creditors)
    .values({ siteId: site.id, ...values })
    .onConflictDoUpdate({ target: creditors.siteId, set: values });
}
