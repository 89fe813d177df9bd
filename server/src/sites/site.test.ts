import { eq } from 'drizzle-orm';
import { testServer } from '../testing';
import { saveSite } from './site';
import { sites } from './tables';

const server = testServer();

test('a time zone that does not exist is refused, and the site keeps its own', async () => {
  const { origin, settings } = await server.addSite({ time_zone: 'Europe/Amsterdam' });
  const draft = { origin, settings: { ...settings, time_zone: 'Europe/Amsterdamm' } };
  await expect(saveSite(server.services, draft)).rejects.toThrow('Give a time zone');
  const stored = await server.services.db.select().from(sites).where(eq(sites.origin, origin));
  expect(stored).toMatchObject([{ settings: { time_zone: 'Europe/Amsterdam' } }]);
});

test('an alias is found however it was typed, and may repeat the domain', async () => {
  const { id } = await saveSite(server.services, {
    origin: 'https://vonk.example',
    aliases: ['WWW.Vonk.example', 'kärlek.example', 'vonk.example'],
    settings: { name: 'Vonk', countries: ['NL'] },
  });
  await server.until(async () => Boolean(await server.app.findSite('vonk.example')));
  for (const host of ['www.vonk.example', 'xn--krlek-gra.example']) {
    expect(await server.app.findSite(host)).toMatchObject({ id });
  }
});
