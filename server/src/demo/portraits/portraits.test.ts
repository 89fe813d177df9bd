import sharp from 'sharp';
import { demo, DEMO_LOGINS } from '..';
import { photoStorageKey } from '../../photos/files';
import { photos } from '../../photos/tables';
import { testServer } from '../../testing';

const MAIN = { domain: 'localhost' };

describe('portraits', () => {
  const server = testServer({ extension: demo });
  let member;
  let found;
  let site;

  beforeAll(async () => {
    site = await server.app.findSite(MAIN.domain);
    member = server.visitor(MAIN);
    await member.post('/api/user.php', DEMO_LOGINS[0]);
    found = (await member.get('/api/members')).body.results;
  });

  const storedFiles = () => server.services.storage.list(`sites/${site.id}/photos`);

  it('draws the one size that is asked for, and keeps it', async () => {
    const filename = found[0].main_image.thumb_filename;
    const before = await storedFiles();
    const { bytes } = await member.get(`/media/${filename}`);

    expect(await sharp(bytes).metadata()).toMatchObject({ format: 'webp', width: 480, height: 640 });
    expect(await storedFiles()).toEqual([...before, photoStorageKey(site.id, filename)].sort());
  });

  it('draws once for parallel requests', async () => {
    const key = photoStorageKey(site.id, found[1].main_image.filename);
    const [first, second] = await Promise.all([
      server.services.storage.get(key),
      server.services.storage.get(key),
    ]);
    expect(first.length).toBeGreaterThan(1000);
    expect(second).toBe(first);
  });

  it('gives only a tiny copy under the name of a locked photo', async () => {
    const { profile } = (await member.get(`/api/members/${found[0].id}`)).body;
    const locked = profile.photos.find((photo) => photo.locked);
    const { bytes } = await member.get(`/media/${locked.filename}`);

    expect((await sharp(bytes).metadata()).width).toBe(24);
    expect((await member.get(`/media/${locked.filename.replace('.', '.thumb.')}`)).status).toBe(404);
  });

  it("does not draw one site's photo for another", async () => {
    const other = server.visitor({ domain: 'nl.localhost' });
    expect((await other.get(`/media/${found[2].main_image.filename}`)).status).toBe(404);
  });

  it('does not draw a deleted photo again', async () => {
    const [photo] = (await member.get('/api/photos')).body.photos;
    expect((await member.get(`/media/${photo.filename}`)).status).toBe(200);

    await member.delete(`/api/photos/${photo.id}`);
    await server.runJobs();
    expect((await member.get(`/media/${photo.filename}`)).status).toBe(404);
  });

  it('does not draw an upload whose file is missing', async () => {
    const upload = { key: 'uploaded', blurredKey: 'blurred', position: 9, createdAt: new Date() };
    await server.services.db.insert(photos).values({ ...upload, profileId: found[0].id });
    expect((await member.get('/media/uploaded.webp')).status).toBe(404);
  });
});
