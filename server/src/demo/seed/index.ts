import { and, eq, ne } from 'drizzle-orm';
import { hashPassword } from '../../accounts/passwords';
import { inTransaction, notify, takeTurn } from '../../base/database';
import type { Services } from '../../base/services';
import { addCompany } from '../../companies/company';
import { createInvite } from '../../invites/invites';
import { savePage } from '../../pages/operator-pages';
import { isInviteOnly } from '../../sites/admission';
import { saveSite, SITES_CHANGED } from '../../sites/site';
import { siteHosts, sites } from '../../sites/tables';
import { DEMO_INVITE, DEMO_PASSWORD } from './credentials';
import { insertCredits, savePrices } from './credits';
import { seedDebits } from './debits';
import { seedFunnel } from './funnel';
import { seedHistory } from './history';
import { seedInvites } from './invites';
import { seedLanders } from './landers';
import { insertAccounts, insertPhotos, insertProfiles } from './members';
import { seedModeration } from './moderation';
import { moveReceiver, seedNetworks } from './networks';
import { seedArrivals } from './notifications';
import { seedOutreach } from './outreach';
import { DATING_TIPS } from './pages';
import { seedPostbacks } from './postbacks';
import { numberReceipts, seedSales } from './sales';
import { seedSettings } from './settings';
import { DEMO_SITES, MAIN_SITE, type DemoSite } from './sites';
import { insertStaff } from './staff';
import { playStory } from './play';

async function seedSite(
  services: Services,
  demoSite: DemoSite,
  origin: string,
  passwordHash: string,
): Promise<void> {
  const { aliases, prices } = demoSite;
  const settings = { ...demoSite.settings, company_id: await addCompany(services, demoSite.company) };
  const tx = { ...services, site: await saveSite(services, { origin, aliases, settings }) };
  await savePrices(tx, prices);
  await seedPostbacks(tx, await seedNetworks(tx));
  await seedInvites(tx);
  if (isInviteOnly(tx.site))
    await createInvite(tx, { code: DEMO_INVITE, maxUses: null, note: 'For the tour' });
  await savePage(tx, DATING_TIPS);

  const residents = await insertProfiles(tx, demoSite.people());
  const members = residents.filter((resident) => resident.kind !== 'fictional');
  await insertPhotos(tx, residents);
  await insertAccounts(tx, members, passwordHash);
  await insertCredits(tx, members);
  await seedSales(tx, members, Object.values(demoSite.featured));
  if (demoSite === MAIN_SITE) await playStory(tx, residents);
  if (demoSite === MAIN_SITE) await seedSettings(tx, residents);
  await seedDebits(tx, demoSite, residents);
  if (demoSite === MAIN_SITE) await seedModeration(tx, residents);
  if (demoSite === MAIN_SITE) await seedOutreach(tx, residents);
  await seedFunnel(tx, await seedLanders(tx), members);
  await seedHistory(tx, members);
  await seedArrivals(tx);
  await numberReceipts(tx);
}

async function moveSite({ db }: Services, domain: string, origin: string): Promise<void> {
  await db
    .update(sites)
    .set({ origin })
    .where(and(eq(sites.domain, domain), ne(sites.origin, origin)));
  await notify(db, SITES_CHANGED, '');
}

/** Makes the demo's sites with their members. A site that is there already only follows the port. */
export async function seed(services: Services, port: number): Promise<void> {
  // The made-up history has setbacks, which are nothing to warn of.
  const log = services.log.child({}, { level: 'error' });
  await inTransaction({ ...services, log }, async (tx) => {
    await takeTurn(tx.db, 'demo seed');
    await insertStaff(tx);
    await moveReceiver(tx, port);
    let passwordHash: string | undefined;
    for (const demoSite of DEMO_SITES) {
      const { origin } = new URL(`http://${demoSite.domain}:${port}`);
      if ((await tx.db.$count(siteHosts, eq(siteHosts.host, demoSite.domain))) > 0) {
        await moveSite(tx, demoSite.domain, origin);
      } else {
        passwordHash ??= await hashPassword(DEMO_PASSWORD);
        await seedSite(tx, demoSite, origin, passwordHash);
      }
    }
  });
}
