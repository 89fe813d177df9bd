import type { Photo } from '@kindling/shared/contract';
import { office } from '@kindling/shared/office';
import { color, radius } from '@kindling/shared/theme';
import { Muted } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Album = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(120px, 1fr));
  align-items: start;
  gap: 12px;
  padding: 0;
  list-style: none;

  li {
    display: grid;
    justify-items: start;
    gap: 6px;
  }

  a,
  img {
    display: block;
    width: 100%;
  }

  img {
    aspect-ratio: 3 / 4;
    border-radius: ${radius.field};
    background: ${color.sunken};
    object-fit: cover;
  }
`;

export function photoAddress(filename: string): string {
  return `/api/admin/sites/${office().site.id}/media/${filename}`;
}

interface PhotosProps<Shown> {
  photos: readonly Shown[];
  below: (photo: Shown, index: number) => ReactNode;
}

export function Photos<Shown extends Photo>({ photos, below }: PhotosProps<Shown>): ReactNode {
  if (photos.length === 0) return <Muted $small>No photos.</Muted>;
  return (
    <Album>
      {photos.map((photo, index) => (
        <li key={photo.id}>
          <a href={photoAddress(photo.filename)} target="_blank" rel="noreferrer">
            <img
              src={photoAddress(photo.thumb_filename)}
              alt={`Number ${index + 1}, in full`}
              loading="lazy"
            />
          </a>
          {below(photo, index)}
        </li>
      ))}
    </Album>
  );
}
