import sharp, { type Sharp } from 'sharp';
import { Refusal } from '../base/refusal';
import type { PhotoFiles } from './files';
import { decodeHeic, withColourProfile } from './heic';

const MAX_MEGAPIXELS = 110;
const MAX_PIXELS = MAX_MEGAPIXELS * 1_000_000;

const FULL = { width: 1200, height: 1600, fit: 'inside', withoutEnlargement: true } as const;
const THUMB = { width: 480, height: 640 };
/** So few pixels that no sharpening brings a face back. */
const BLURRED = { width: 24, height: 32 };
const BLUR_SIGMA = 2;

/** How each allowed format starts. Other files, SVG above all, never reach a parser. */
const SIGNATURES = [
  /^\xff\xd8\xff/,
  /^\x89PNG/,
  /^GIF8[79]a/,
  /^RIFF.{4}WEBP/s,
  /^.{4}ftyp(avi[fs]|hei[cx]|hev[cx]|m[is]f1)/s,
];

function refuseAsDamaged(): never {
  throw new Refusal(422, 'picture_damaged');
}

async function open(bytes: Uint8Array): Promise<Sharp> {
  const start = Buffer.from(bytes.subarray(0, 12)).toString('latin1');
  if (!SIGNATURES.some((signature) => signature.test(start))) throw new Refusal(415, 'not_a_picture');

  // Cameras write small faults that a stricter level would refuse.
  const picture = sharp(bytes, { failOn: 'error', limitInputPixels: false, autoOrient: true });
  const { width, height, compression, icc } = await picture.metadata().catch(refuseAsDamaged);
  if (width * height > MAX_PIXELS) {
    throw new Refusal(413, 'picture_too_large', { values: { megapixels: MAX_MEGAPIXELS } });
  }
  if (compression !== 'hevc') return picture;

  const { data, ...size } = (await decodeHeic(bytes, MAX_PIXELS)) ?? refuseAsDamaged();
  const decoded = sharp(Buffer.from(data.buffer), { raw: { ...size, channels: 4 } });
  return icc ? sharp(await withColourProfile(decoded.resize(FULL), icc)) : decoded;
}

/** Makes the files of a photo from a picture: upright, in sRGB, and without any metadata. */
export async function convertPhoto(bytes: Uint8Array): Promise<PhotoFiles<Buffer>> {
  const picture = await open(bytes);
  const { data, info } = await picture
    .resize(FULL)
    .flatten({ background: 'white' })
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(refuseAsDamaged);
  const pixels = (): Sharp => sharp(data, { raw: info });
  return {
    full: await pixels().webp().toBuffer(),
    thumb: await pixels().resize(THUMB).webp().toBuffer(),
    blurred: await pixels().resize(BLURRED).blur(BLUR_SIGMA).webp().toBuffer(),
  };
}
