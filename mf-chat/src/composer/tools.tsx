import type { ProfileSummary } from '@kindling/shared/contract';
import { useT } from '@kindling/shared/i18n';
import { useSearchParams } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { fontSize, size } from '@kindling/shared/theme';
import { Button, IconButton } from '@kindling/shared/ui';
import { Gift, Image } from 'lucide';
import { useEffect, useRef, useState, type ChangeEvent, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { lazyPart } from '../lazy-part';
import type { Chosen } from '../stores/outgoing';

const GiftPicker = lazyPart(() => import('../gifts/gift-picker'));
const GifPicker = lazyPart(() => import('../gifs/gif-picker'));
const PhotoPreview = lazyPart(() => import('../photos/photo-preview'));
const PremiumOnly = lazyPart(() => import('../photos/premium-only'));

const Row = styled.div`
  display: flex;
  grid-area: tools;
  align-items: center;
  align-self: end;
  gap: 6px;
  height: ${size.control};
`;

const GifButton = styled(Button)`
  width: ${size.target};
  padding: 0;
  font-size: ${fontSize.caption};
`;

interface ToolsProps {
  profile: ProfileSummary;
  onSend: (chosen: Chosen) => void;
}

/** The buttons for a gift, a GIF and a photo, with what they open. */
export function Tools({ profile, onSend }: ToolsProps): ReactNode {
  const t = useT();
  const [open, setOpen] = useState<'gift' | 'gif' | 'premium' | File>();
  const files = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useSearchParams();
  const asked = query.get('pick');

  useEffect(() => {
    if (asked !== 'gift' && asked !== 'gif') return;
    setOpen(asked);
    // Or a reload would open it again.
    setQuery({}, { replace: true });
  }, [asked, setQuery]);

  function askForPhoto(): void {
    if (session.user.current?.paid_user) files.current?.click();
    else setOpen('premium');
  }

  function preview({ target }: ChangeEvent<HTMLInputElement>): void {
    setOpen(target.files?.[0]);
    // The same file may be chosen again.
    target.value = '';
  }

  const onClose = (): void => setOpen(undefined);
  const picker = {
    profile,
    onClose,
    onSend(chosen: Chosen): void {
      onClose();
      onSend(chosen);
    },
  };

  return (
    <Row>
      <IconButton icon={Gift} variant="quiet" label={t('chat.gift.open')} onClick={() => setOpen('gift')} />
      <GifButton variant="quiet" compact aria-label={t('chat.gif.open')} onClick={() => setOpen('gif')}>
        {t('chat.kind.gif')}
      </GifButton>
      <IconButton icon={Image} variant="quiet" label={t('chat.photo.open')} onClick={askForPhoto} />
      <input ref={files} type="file" accept="image/*,.heic,.heif" hidden onChange={preview} />
      {open === 'gift' && <GiftPicker {...picker} />}
      {open === 'gif' && <GifPicker {...picker} />}
      {open === 'premium' && <PremiumOnly onClose={onClose} />}
      {open instanceof File && <PhotoPreview {...picker} file={open} />}
    </Row>
  );
}
