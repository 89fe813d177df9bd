import type { Attachment } from '@kindling/shared/contract';
import { useT } from '@kindling/shared/i18n';
import { color, fontSize, radius } from '@kindling/shared/theme';
import { Dialog, Icon, Stack } from '@kindling/shared/ui';
import { Eye } from 'lucide';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Picture } from '../conversation/picture';
import { DialogTitle } from '../dialog-title';
import { useFileUrl } from './use-file-url';
import { WholePhoto } from './whole-photo';

const Opener = styled.button`
  display: grid;
  place-items: center;
  border-radius: ${radius.card};

  > * {
    grid-area: 1 / 1;
  }
`;

const Hint = styled.span`
  display: flex;
  align-items: center;
  gap: 6px;
  padding: 8px 14px;
  border-radius: ${radius.pill};
  background: ${color.ink};
  color: ${color.onPlum};
  font-size: ${fontSize.small};
  font-weight: 700;
`;

interface PhotoMessageProps {
  photo: Extract<Attachment, { kind: 'photo' }>;
  /** Until it is sent. */
  file: File | undefined;
  /** The real picture is not even fetched before the member asks for it. */
  veiled: boolean;
}

export function PhotoMessage({ photo, file, veiled }: PhotoMessageProps): ReactNode {
  const t = useT();
  const [revealed, setRevealed] = useState(false);
  const [enlarged, setEnlarged] = useState(false);
  const url = useFileUrl(file) ?? photo.url;
  const blurred = veiled && !revealed;
  const label = t('chat.kind.photo');

  return (
    <>
      <Opener type="button" onClick={() => (blurred ? setRevealed(true) : setEnlarged(true))}>
        <Picture {...photo} url={blurred ? photo.blurred_url : url} alt={label} />
        {blurred && (
          <Hint>
            <Icon icon={Eye} size={18} />
            {t('chat.photo.reveal')}
          </Hint>
        )}
      </Opener>
      {enlarged && (
        <Dialog label={label} onClose={() => setEnlarged(false)}>
          <Stack $gap={16}>
            <DialogTitle>{label}</DialogTitle>
            <WholePhoto src={url} alt={label} $reserved={160} />
          </Stack>
        </Dialog>
      )}
    </>
  );
}
