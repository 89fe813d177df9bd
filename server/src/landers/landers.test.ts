import { DAY, fromNow } from '../base/clock';
import { testServer } from '../testing';
import { aLander } from '../testing/landers';

const server = testServer();

async function landerAt(slug, site, headers) {
  return (await server.visitor(site).get(`/api/landers/gallery?slug=${slug}`, headers)).body.lander;
}

test.each([
  [1, 'summer'],
  [2, 'she-summer'],
  [3, 'bdsm-summer'],
  [4, 'bbw-summer'],
  [5, 'gilf-summer'],
  [6, 'milf-summer'],
  [7, 'gay-summer'],
])('on niche %i, summer is %s, then the plain slug, then the default', async (niche, slug) => {
  const site = await server.addSite({ niche });
  const ids = {};
  for (const prefix of ['', 'she-', 'bdsm-', 'bbw-', 'gilf-', 'milf-', 'gay-']) {
    ids[`${prefix}summer`] = await aLander(server, { siteId: site.id, slug: `${prefix}summer` });
  }
  const winter = await aLander(server, { siteId: site.id, slug: 'winter' });

  expect((await landerAt('Summer', site)).id).toBe(ids[slug]);
  expect((await landerAt('winter', site)).id).toBe(winter);
  expect(await landerAt('spring', site)).toMatchObject({ id: null, template: 'gallery', target: 'signup' });
});

test("a lander shows from its date on, on its own site, in the visitor's language", async () => {
  const texts = { en: { headline: 'Soon' }, de: { headline: 'Bald' } };
  await aLander(server, { slug: 'soon', texts, liveFrom: fromNow(server.services.clock, DAY) });
  expect((await landerAt('soon')).id).toBeNull();

  server.passTime(DAY);
  expect((await landerAt('soon', undefined, { 'accept-language': 'de' })).texts).toEqual({
    headline: 'Bald',
  });
  expect((await landerAt('soon', undefined, { 'accept-language': 'fi' })).texts).toEqual({});
  expect((await landerAt('soon', await server.addSite())).id).toBeNull();
});
