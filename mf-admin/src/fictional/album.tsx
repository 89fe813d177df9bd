import type { FictionalProfile } from '@kindling/shared/contract';
import { api, useAction } from '@kindling/shared/http';
import { ConfirmButton, onSite, Panel, Row } from '@kindling/shared/office';
import { FREE_PHOTOS } from '@kindling/shared/rules';
import { Button, Notice, TextButton } from '@kindling/shared/ui';
import { useRef, type ReactNode } from 'react';
import { Photos } from '../members/photos';

interface AlbumProps {
  profile: FictionalProfile;
  onChange: () => void;
}

export function Album({ profile: { id, photos }, onChange }: AlbumProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const change = useAction((work: () => Promise<unknown>) => work().then(onChange));

  function upload(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (!file) return;
    const body = new FormData();
    body.append('photo', file);
    input.value = '';
    change.run(() =>
      api('POST /api/admin/sites/{site}/fictional-profiles/{id}/photos', { params: onSite({ id }), body }),
    );
  }
  const chooseMain = (photo: number): Promise<unknown> =>
    api('PUT /api/admin/sites/{site}/fictional-profiles/{id}/photos/{photo}/main', {
      params: onSite({ id, photo }),
    });
  const remove = (photo: number): Promise<unknown> =>
    api('DELETE /api/admin/sites/{site}/fictional-profiles/{id}/photos/{photo}', {
      params: onSite({ id, photo }),
    }).then(onChange);

  return (
    <Panel
      title="Photos"
      lead={`Members see the first ${FREE_PHOTOS}. Use only pictures that you hold the rights to, and nothing explicit.`}
      actions={
        <Button
          compact
          variant="quiet"
          loading={change.busy}
          disabled={photos.length >= FREE_PHOTOS}
          onClick={() => picker.current?.click()}
        >
          Add a photo
        </Button>
      }
    >
      <input
        ref={picker}
        hidden
        type="file"
        accept="image/*,.heic"
        aria-label="Photo"
        onChange={({ target }) => upload(target)}
      />
      {change.error && <Notice tone="error">{change.error.fields.photo ?? change.error.message}</Notice>}
      <Photos
        photos={photos}
        below={(photo, index) => (
          <Row>
            <ConfirmButton label="Delete" question="Delete this photo?" onConfirm={() => remove(photo.id)}>
              It cannot be brought back.
            </ConfirmButton>
            {index > 0 && (
              <TextButton $alone onClick={() => change.run(() => chooseMain(photo.id))}>
                Make main
              </TextButton>
            )}
          </Row>
        )}
      />
    </Panel>
  );
}
