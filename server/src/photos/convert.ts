import type { Crop } from '@kindling/shared/contract';
import { PHOTO_WIDTHS } from '@kindling/shared/rules';
import sharp, { type OutputInfo, type ResizeOptions, type Sharp } from 'sharp';
import { Refusal } from '../base/refusal';
import type { PhotoFiles, Upload } from './files';
import { decodeHeic, withColourProfile } from './heic';
import { whenFree } from './turns';

const MAX_MEGAPIXELS = 110;
const MAX_PIXELS = MAX_MEGAPIXELS * 1_000_000;

const FULL = { width: PHOTO_WIDTHS.full, height: 1600, fit: 'inside', withoutEnlargement: true } as const;
const ORIGINAL = { ...FULL, width: 2400, height: 2400 };
const ORIGINAL_QUALITY = { quality: 90, effort: 2 };
const THUMB = { width: PHOTO_WIDTHS.thumb, height: 640 };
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

interface Pixels {
  data: Buffer;
  info: OutputInfo;
}

function refuseAsDamaged(): never {
  throw new Refusal(422, 'picture_damaged');
}

/** Reads only the file's header, so a refusal never waits for a turn. Gives the function that decodes it. */
async function open(bytes: Uint8Array): Promise<(within: ResizeOptions) => Promise<Pixels>> {
  const start = Buffer.from(bytes.subarray(0, 12)).toString('latin1');
  if (!SIGNATURES.some((signature) => signature.test(start))) throw new Refusal(415, 'not_a_picture');

  // Cameras write small faults that a stricter level would refuse.
  const picture = sharp(bytes, { failOn: 'error', limitInputPixels: false, autoOrient: true });
  const { width, height, compression, icc } = await picture.metadata().catch(refuseAsDamaged);
  if (width * height > MAX_PIXELS) {
    throw new Refusal(413, 'picture_too_large', { values: { megapixels: MAX_MEGAPIXELS } });
  }
  return async (within) => {
    if (compression !== 'hevc') return pixelsOf(picture, within);
    const { data, ...size } = (await decodeHeic(bytes, MAX_PIXELS)) ?? refuseAsDamaged();
    const decoded = sharp(Buffer.from(data.buffer), { raw: { ...size, channels: 4 } });
    return pixelsOf(icc ? sharp(await withColourProfile(decoded.resize(within), icc)) : decoded, within);
  };
}

function pixelsOf(picture: Sharp, within: ResizeOptions): Promise<Pixels> {
  return picture
    .resize(within)
    .flatten({ background: 'white' })
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(refuseAsDamaged);
}

/** Bare pixels carry no metadata into the files. */
function pictureOf({ data, info }: Pixels): Sharp {
  return sharp(data, { raw: info });
}

async function filesOf(pixels: Pixels): Promise<PhotoFiles<Buffer>> {
  return {
    full: await pictureOf(pixels).resize(FULL).webp().toBuffer(),
    thumb: await pictureOf(pixels).resize(THUMB).webp().toBuffer(),
    blurred: await pictureOf(pixels).resize(BLURRED).blur(BLUR_SIGMA).webp().toBuffer(),
  };
}

/** Makes the files of a photo from a picture: upright, in sRGB, and without any metadata. */
export async function convertPhoto(bytes: Uint8Array): Promise<PhotoFiles<Buffer>> {
  const decode = await open(bytes);
  return whenFree(async () => filesOf(await decode(FULL)));
}

/** Like `convertPhoto`, but of a large picture it also keeps a copy that stays sharp when it is cropped. */
export async function convertUpload(bytes: Uint8Array): Promise<Upload> {
  const decode = await open(bytes);
  return whenFree(async () => {
    const pixels = await decode(ORIGINAL);
    const isLarge = pixels.info.width > FULL.width || pixels.info.height > FULL.height;
    const original = isLarge ? await pictureOf(pixels).webp(ORIGINAL_QUALITY).toBuffer() : undefined;
    return { ...(await filesOf(pixels)), original };
  });
}

/** The start and length in pixels of a part of one side: never empty, and never over the edge. */
function span(side: number, start: number, length: number): [number, number] {
  const pixels = Math.max(1, Math.round((side * length) / 100));
  return [Math.min(Math.round((side * start) / 100), side - pixels), pixels];
}

export function cropPhoto(original: Buffer, crop: Crop | null): Promise<PhotoFiles<Buffer>> {
  return whenFree(async () => {
    const picture = sharp(original);
    if (crop) {
      const whole = await picture.metadata();
      const [left, width] = span(whole.width, crop.x, crop.width);
      const [top, height] = span(whole.height, crop.y, crop.height);
      picture.extract({ left, top, width, height });
    }
    return filesOf(await pixelsOf(picture, FULL));
  });
}
