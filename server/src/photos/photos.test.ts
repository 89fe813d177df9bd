import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { eq } from 'drizzle-orm';
import sharp from 'sharp';
import { profiles } from '../members/tables';
import { testServer } from '../testing';
import { albumOf } from './album';
import { whenFree } from './turns';

const server = testServer();

const RED = [220, 40, 40];
const BLUE = [40, 40, 220];
const MULTIPART = { 'content-type': 'multipart/form-data; boundary=edge' };

/** The drawing below at 96 by 128 in Display P3, as a phone shoots, encoded by libheif's `heif-enc`. */
const readHeic = () => readFile(join(__dirname, 'red-over-blue.heic'));

function redOverBlue(width = 96, height = 128) {
  const half = (colour) => Buffer.alloc((width * height * 3) / 2, Buffer.from(colour));
  return sharp(Buffer.concat([half(RED), half(BLUE)]), { raw: { width, height, channels: 3 } });
}

function formOf(bytes, field = 'photo') {
  const head = `--edge\r\ncontent-disposition: form-data; name="${field}"; filename="me.jpg"\r\ncontent-type: image/jpeg\r\n\r\n`;
  return Buffer.concat([Buffer.from(head), Buffer.from(bytes), Buffer.from('\r\n--edge--\r\n')]);
}

async function upload(member, bytes?, headers = {}) {
  const picture = bytes ?? (await redOverBlue().jpeg().toBuffer());
  return member.post('/api/photos', formOf(picture), { ...MULTIPART, ...headers });
}

/** Uploads a picture, and gives its full size, thumbnail and blurred copy as they are served. */
async function served(bytes) {
  const member = await server.member();
  const { photo } = (await upload(member, await bytes)).body;
  const [{ blurredKey }] = await albumOf(server.services.db, member.id);
  const filenames = [photo.filename, photo.thumb_filename, `${blurredKey}.webp`];
  return Promise.all(filenames.map(async (name) => (await member.get(`/media/${name}`)).bytes));
}

async function expectTopColour(file, colour, tolerance = 8) {
  const pixel = await sharp(file).extract({ left: 8, top: 2, width: 1, height: 1 }).raw().toBuffer();
  expect(Math.max(...colour.map((value, channel) => Math.abs(value - pixel[channel])))).toBeLessThan(
    tolerance,
  );
}

const storedFiles = (site = server.site) => server.services.storage.list(`sites/${site.id}/photos`);

describe('a picture', () => {
  test.each(['jpeg', 'png', 'webp', 'avif', 'gif'])('in %s is converted', async (format) => {
    const [full] = await served(redOverBlue().toFormat(format).toBuffer());
    expect(await sharp(full).metadata()).toMatchObject({ format: 'webp', width: 96, height: 128 });
    await expectTopColour(full, RED);
  });

  test('in HEIC is converted, from its own colour profile', async () => {
    const [full] = await served(readHeic());
    expect(await sharp(full).metadata()).toMatchObject({ format: 'webp', width: 96, height: 128 });
    await expectTopColour(full, RED);
  });

  // Ink cannot hold every colour of a screen, so the drawing itself shifts on its way into CMYK.
  test.each([
    ['p3', 4],
    ['cmyk', 16],
  ])('in %s keeps its colours in sRGB', async (profile, tolerance) => {
    const muted = sharp({ create: { width: 16, height: 16, channels: 3, background: 'rgb(190, 80, 80)' } });
    const [full] = await served(muted.withIccProfile(profile).jpeg().toBuffer());
    await expectTopColour(full, [190, 80, 80], tolerance);
  });

  test('in grey with transparency lies on white', async () => {
    const clear = sharp({ create: { width: 16, height: 16, channels: 4, background: '#0000' } });
    const [full] = await served(clear.toColourspace('b-w').png().toBuffer());
    await expectTopColour(full, [255, 255, 255]);
  });

  test.each([
    [3000, 2000, [1200, 800]],
    [2, 40_000, [1, 1600]],
  ])('of %i by %i comes in three sizes', async (width, height, full) => {
    const files = await served(redOverBlue(width, height).png().toBuffer());
    const sizes = await Promise.all(files.map((file) => sharp(file).metadata()));
    expect(sizes.map((size) => [size.width, size.height])).toEqual([full, [480, 640], [24, 32]]);
  });

  test('is turned upright, and loses its position and all other metadata in every size', async () => {
    const tagged = await redOverBlue()
      .withMetadata({ orientation: 3 })
      .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '52/1 22/1 0/1' } })
      .jpeg()
      .toBuffer();
    expect(await sharp(tagged).metadata()).toMatchObject({ orientation: 3, exif: expect.anything() });

    for (const file of await served(tagged)) {
      const { exif, xmp, iptc, icc } = await sharp(file).metadata();
      expect(exif ?? xmp ?? iptc ?? icc).toBeUndefined();
      await expectTopColour(file, BLUE);
    }
  });
});

describe('an upload is refused, and leaves nothing, if it is', () => {
  const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
  const cutShort = async (bytes) => formOf((await bytes).subarray(0, -60));

  async function withHugeHeader() {
    const jpeg = await redOverBlue().jpeg().toBuffer();
    const frame = jpeg.indexOf(Buffer.from([0xff, 0xc0]));
    jpeg.writeUInt16BE(10_000, frame + 5);
    jpeg.writeUInt16BE(11_001, frame + 7);
    return formOf(jpeg);
  }

  test.each([
    ['text', () => formOf('Hello'), 415, 'not_a_picture'],
    ['an SVG', () => formOf(SVG), 415, 'not_a_picture'],
    ['a TIFF', async () => formOf(await redOverBlue().tiff().toBuffer()), 415, 'not_a_picture'],
    ['a JPEG cut short', () => cutShort(redOverBlue().jpeg().toBuffer()), 422, 'picture_damaged'],
    ['a PNG cut short', () => cutShort(redOverBlue().png().toBuffer()), 422, 'picture_damaged'],
    ['a HEIC cut short', () => cutShort(readHeic()), 422, 'picture_damaged'],
    ['over 110 megapixels', withHugeHeader, 413, 'picture_too_large'],
    ['over 20 MB', () => formOf(Buffer.alloc(20 * 1024 * 1024 + 1)), 413, 'file_too_large'],
    ['empty', () => formOf(''), 422, 'invalid_fields'],
    ['in another field', () => formOf('Hello', 'picture'), 422, 'invalid_fields'],
    ['a form without its end', () => formOf('Hello').subarray(0, -12), 400, 'malformed_upload'],
    ['no form at all', () => Buffer.from('Hello'), 400, 'malformed_upload'],
  ])('%s', async (_name, makeBody, status, error) => {
    const member = await server.member();
    const before = await storedFiles();
    const reply = await member.post('/api/photos', await makeBody(), MULTIPART);

    expect([reply.status, reply.body.error]).toEqual([status, error]);
    expect((await member.get('/api/photos')).body.photos).toEqual([]);
    expect(await storedFiles()).toEqual(before);
  });
});

test.each([
  [3, false],
  [25, true],
])('parallel uploads stop at %i photos when premium is %s', async (limit, premium) => {
  const site = await server.addSite();
  const member = await server.member({ premium }, site);
  const replies = await Promise.all(Array.from({ length: limit + 3 }, () => upload(member)));

  const refusals = replies.filter((reply) => reply.status !== 200).map((reply) => reply.body.error);
  expect(refusals).toEqual(['photo_limit', 'photo_limit', 'photo_limit']);
  expect((await member.get('/api/photos')).body).toMatchObject({ photos: { length: limit }, limit });
  expect(await storedFiles(site)).toHaveLength(limit * 3);
});

test('a repeated upload is one photo', async () => {
  const site = await server.addSite();
  const member = await server.member({}, site);
  const send = () => upload(member, undefined, { 'idempotency-key': 'once' });
  const [first, second] = await Promise.all([send(), send()]);

  expect(second.body).toEqual(first.body);
  expect(await storedFiles(site)).toHaveLength(3);
});

test("the first photo is the main one until it is deleted, and the member's pages hear of both", async () => {
  const member = await server.member();
  const mainImage = async () => (await member.get('/api/user.php')).body.user.profile.main_image;
  const events = server.eventsOf(member);
  const first = (await upload(member)).body.photo;
  const second = (await upload(member)).body.photo;
  expect(await mainImage()).toEqual(first);

  await member.delete(`/api/photos/${first.id}`);
  expect(await mainImage()).toEqual(second);
  await server.until(() => events.length >= 2);
  expect(events).toEqual([{ type: 'account' }, { type: 'account' }]);
});

test('only its owner deletes a photo, and then its files go', async () => {
  const site = await server.addSite();
  const [owner, other] = [await server.member({}, site), await server.member({}, site)];
  const { photo } = (await upload(owner)).body;

  expect((await other.delete(`/api/photos/${photo.id}`)).status).toBe(404);
  expect((await owner.delete(`/api/photos/${photo.id}`)).status).toBe(204);
  await server.runJobs();
  expect(await storedFiles(site)).toEqual([]);
  expect((await owner.get(`/media/${photo.filename}`)).status).toBe(404);
});

test('a file is served without a login and for good, on its own site alone', async () => {
  const { filename } = (await upload(await server.member())).body.photo;
  expect((await server.visitor().get(`/media/${filename}`)).headers).toMatchObject({
    'content-type': 'image/webp',
    'cache-control': 'public, max-age=31536000, immutable',
  });

  const elsewhere = server.visitor(await server.addSite());
  const around = encodeURIComponent(`../../${server.site.id}/photos/${filename}`);
  expect((await elsewhere.get(`/media/${filename}`)).status).toBe(404);
  expect((await elsewhere.get(`/media/${around}`)).status).toBe(404);
});

describe('the order', () => {
  async function withPhotos(count, fields = {}) {
    const member = await server.member(fields);
    const ids = [];
    while (ids.length < count) ids.push((await upload(member)).body.photo.id);
    return { member, ids };
  }
  const idsOf = (photos) => photos.map(({ id }) => id);

  test("puts the named photos first, and ignores those that are not the member's", async () => {
    const { member, ids } = await withPhotos(3);
    const stranger = await withPhotos(2);
    await member.put('/api/photos/order', { ids: [stranger.ids[1], ids[2], ids[2]] });

    expect(idsOf((await member.get('/api/photos')).body.photos)).toEqual([ids[2], ids[0], ids[1]]);
    expect((await member.get('/api/user.php')).body.user.profile.main_image.id).toBe(ids[2]);
    expect(idsOf((await stranger.member.get('/api/photos')).body.photos)).toEqual(stranger.ids);
  });

  test('decides which three stay in view when premium ends; the rest are kept', async () => {
    const { member, ids } = await withPhotos(4, { premium: true });
    await server.services.db.update(profiles).set({ premium: false }).where(eq(profiles.id, member.id));
    await member.put('/api/photos/order', { ids: [ids[3]] });

    const { body } = await (await server.member({ premium: true })).get(`/api/members/${member.id}`);
    expect(idsOf(body.profile.photos)).toEqual([ids[3], ids[0], ids[1]]);
    expect((await member.get('/api/photos')).body).toMatchObject({ photos: { length: 4 }, limit: 3 });
  });
});

describe('a crop', () => {
  const LOWER_HALF = { x: 0, y: 50, width: 100, height: 50 };

  test.each([
    ['a HEIC', readHeic, [96, 64]],
    ['a large picture', () => redOverBlue(1200, 2400).jpeg().toBuffer(), [1200, 1200]],
  ])('of %s replaces its files, can be undone, and goes with the photo', async (_name, read, size) => {
    const site = await server.addSite();
    const member = await server.member({}, site);
    const { photo } = (await upload(member, await read())).body;
    const path = `/api/photos/${photo.id}/crop`;
    const cropTo = async (crop) =>
      (await member.get(`/media/${(await member.put(path, { crop })).body.photo.filename}`)).bytes;

    const cropped = await cropTo(LOWER_HALF);
    const { width, height } = await sharp(cropped).metadata();
    expect([width, height]).toEqual(size);
    await expectTopColour(await sharp(cropped).flip().toBuffer(), BLUE);
    expect((await member.get(path)).body.crop).toEqual(LOWER_HALF);
    await server.runJobs();
    expect((await member.get(`/media/${photo.filename}`)).status).toBe(404);

    await expectTopColour(await cropTo(null), RED);
    await member.delete(`/api/photos/${photo.id}`);
    await server.runJobs();
    expect(await storedFiles(site)).toEqual([]);
  });

  test("stays inside the picture, and is the owner's alone", async () => {
    const [owner, other] = [await server.member(), await server.member()];
    const path = `/api/photos/${(await upload(owner)).body.photo.id}/crop`;

    expect((await owner.put(path, { crop: { x: 100, y: 90, width: 0.001, height: 100 } })).status).toBe(200);
    expect((await other.get(path)).status).toBe(404);
    expect((await other.put(path, { crop: null })).status).toBe(404);
  });
});

test('while two conversions run a third waits, but other requests and refusals do not', async () => {
  const member = await server.member();
  let finish;
  const slow = new Promise((resolve) => (finish = resolve));
  const third = jest.fn(async () => undefined);
  const conversions = [whenFree(() => slow), whenFree(() => slow), whenFree(third)];

  expect((await upload(member, 'Hello')).body.error).toBe('not_a_picture');
  expect((await member.get('/api/photos')).status).toBe(200);
  expect(third).not.toHaveBeenCalled();
  finish();
  await Promise.all(conversions);
  expect(third).toHaveBeenCalled();
});
