import type { Gender, PublicProfile } from '@kindling/shared/contract';
import { session } from '@kindling/shared/session';
import { ARTWORK } from '../artwork';
import type { Landing } from './context';

/** A picture on a lander. Only one with a `profile` stands for someone, and may be named. */
export interface Face {
  picture: string;
  thumbnail: string;
  profile?: PublicProfile;
}

const MIXED_ARTWORK = ARTWORK.female.flatMap((woman, turn) => [woman, ...ARTWORK.male.slice(turn, turn + 1)]);

function unnamed(picture: string): Face {
  return { picture, thumbnail: picture };
}

/** The faces over and over, until there are enough. */
export function repeated(faces: Face[], count: number): Face[] {
  return Array.from({ length: count }, () => faces)
    .flat()
    .slice(0, count);
}

export function drawnFaces(gender?: Gender): Face[] {
  return (gender ? ARTWORK[gender] : MIXED_ARTWORK).map(unnamed);
}

export function uploadedFaces({ lander }: Pick<Landing, 'lander'>): Face[] {
  return lander.pictures.map((file) => unnamed(session.site.fileUrl(file)));
}

/** The marketer's pictures, then public profiles, then artwork. An upload has no known gender. */
export function chooseFaces(landing: Landing, count: number, gender?: Gender): Face[] {
  const members = landing.profiles.flatMap((profile) => {
    const photo = profile.main_image;
    if (!photo || (gender && profile.gender !== gender)) return [];
    const picture = session.site.fileUrl(photo.filename);
    return [{ picture, thumbnail: session.site.fileUrl(photo.thumb_filename), profile }];
  });
  const uploads = gender ? [] : uploadedFaces(landing);
  return [...uploads, ...members, ...repeated(drawnFaces(gender), count)].slice(0, count);
}
