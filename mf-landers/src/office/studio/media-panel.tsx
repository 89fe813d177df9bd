import { api, useAction } from '@kindling/shared/http';
import { onSite, Panel, Row } from '@kindling/shared/office';
import { MAX_PHOTO_MEGABYTES } from '@kindling/shared/rules';
import { session } from '@kindling/shared/session';
import { radius } from '@kindling/shared/theme';
import { Button, IconButton, Notice } from '@kindling/shared/ui';
import { ArrowLeft, Trash2 } from 'lucide';
import { useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Draft } from './use-draft';

const Pictures = styled.ol`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(104px, 1fr));
  gap: 12px;
  padding: 0;
  list-style: none;

  img {
    width: 100%;
    margin-bottom: 6px;
    aspect-ratio: 3 / 4;
    border-radius: ${radius.field};
    object-fit: cover;
  }
`;

const Clip = styled.video`
  width: 100%;
  max-height: 220px;
  border-radius: ${radius.field};
`;

interface UploadProps {
  label: string;
  accept: string;
  /** How many more files there is room for. */
  room: number;
  send: (bodies: FormData[]) => Promise<void>;
}

function Upload({ label, accept, room, send }: UploadProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const { run, busy, error } = useAction((files: File[]) => {
    if (files.length > room)
      session.toasts.failure(`There was room for ${room} of the ${files.length} files.`);
    const bodies = files.slice(0, room).map((file) => {
      const body = new FormData();
      body.set('file', file);
      return body;
    });
    return send(bodies);
  });
  return (
    <>
      <input
        ref={input}
        type="file"
        hidden
        aria-label={label}
        accept={accept}
        multiple={room > 1}
        onChange={({ target }) => {
          run([...(target.files ?? [])]);
          target.value = '';
        }}
      />
      <Button
        compact
        variant="quiet"
        loading={busy}
        disabled={room < 1}
        onClick={() => input.current?.click()}
      >
        {label}
      </Button>
      {error && <Notice tone="error">{error.message}</Notice>}
    </>
  );
}

export function PicturesPanel({
  draft: { content, change },
  most,
}: {
  draft: Draft;
  most: number;
}): ReactNode {
  const { pictures } = content;
  const without = (index: number): string[] => pictures.toSpliced(index, 1);

  async function add(bodies: FormData[]): Promise<void> {
    const all = [...pictures];
    for (const body of bodies) {
      all.push(
        (await api('POST /api/admin/sites/{site}/lander-pictures', { params: onSite(), body })).filename,
      );
      change({ pictures: [...new Set(all)] });
    }
  }

  return (
    <Panel
      title="Pictures"
      lead={`At most ${most}. The first also shows where the link is shared. Use only what you have the rights to.`}
    >
      {pictures.length > 0 && (
        <Pictures>
          {pictures.map((picture, index) => (
            <li key={picture}>
              <img src={session.site.fileUrl(picture)} alt={`Number ${index + 1}`} />
              <Row>
                <IconButton
                  icon={ArrowLeft}
                  label={`Move picture ${index + 1} forward`}
                  disabled={index === 0}
                  onClick={() => change({ pictures: without(index).toSpliced(index - 1, 0, picture) })}
                />
                <IconButton
                  icon={Trash2}
                  label={`Remove picture ${index + 1}`}
                  onClick={() => change({ pictures: without(index) })}
                />
              </Row>
            </li>
          ))}
        </Pictures>
      )}
      <Row>
        <Upload label="Add pictures" accept="image/*,.heic" room={most - pictures.length} send={add} />
      </Row>
    </Panel>
  );
}

export function VideoPanel({ draft: { content, change } }: { draft: Draft }): ReactNode {
  async function put([body]: FormData[]): Promise<void> {
    if (!body) return;
    change({
      video: (await api('POST /api/admin/sites/{site}/lander-videos', { params: onSite(), body })).filename,
    });
  }
  return (
    <Panel
      title="Video"
      lead={`MP4 or WebM, up to ${MAX_PHOTO_MEGABYTES} MB. It plays without sound, and a small one starts sooner.`}
    >
      {content.video && <Clip src={session.site.fileUrl(content.video)} controls muted preload="metadata" />}
      <Row>
        <Upload
          label={content.video ? 'Replace the video' : 'Upload a video'}
          accept="video/mp4,video/webm"
          room={1}
          send={put}
        />
        {content.video && (
          <Button compact variant="plain" onClick={() => change({ video: null })}>
            Use the template's own
          </Button>
        )}
      </Row>
    </Panel>
  );
}
