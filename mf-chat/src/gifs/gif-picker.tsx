import type { Gif } from '@kindling/shared/contract';
import { useAnswer } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { color, radius } from '@kindling/shared/theme';
import { ErrorState, Loading, Muted, Notice, Stack, TextField } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Choice, Choices } from '../composer/choices';
import { PickerDialog, type PickerProps } from '../composer/picker-dialog';
import { gifTitle } from './gif-title';
import { useGifSearch } from './use-gif-search';

/** The provider's limit. */
const MAX_SEARCH_LENGTH = 50;

const Room = styled(Stack)`
  min-height: 280px;
`;

const Picture = styled.img`
  width: 100%;
  aspect-ratio: 4 / 3;
  border-radius: ${radius.field};
  background: ${color.sunken};
  object-fit: cover;
`;

export default function GifPicker(props: PickerProps): ReactNode {
  const t = useT();
  const { data, error, reload } = useAnswer('GET /api/gifs');
  const [typed, setTyped] = useState('');
  const [gif, setGif] = useState<Gif>();
  const words = typed.trim();
  const found = useGifSearch(data?.provider ?? null, words);
  const title = t('chat.gif.title', { name: props.profile.name });

  function choices(): ReactNode {
    const gifs = words ? found : data?.gifs;
    if (error) return <ErrorState error={error} onRetry={reload} />;
    if (!gifs) return <Loading />;
    if (gifs === 'failed') return <Notice tone="error">{t('chat.gif.failed')}</Notice>;
    if (gifs.length === 0) return <Muted role="status">{t('chat.gif.none')}</Muted>;
    return (
      <Choices role="radiogroup" aria-label={title} $least={104}>
        {gifs.map((option) => (
          <Choice key={option.id} group="gif" checked={option.id === gif?.id} onChoose={() => setGif(option)}>
            <Picture src={option.url} alt={gifTitle(option)} loading="lazy" />
          </Choice>
        ))}
      </Choices>
    );
  }

  return (
    <PickerDialog {...props} kind="gif" title={title} chosen={gif && { attachment: { kind: 'gif', ...gif } }}>
      <Room $gap={12}>
        {data?.provider && (
          <TextField
            type="search"
            label={t('chat.gif.search')}
            hint={t('chat.gif.provider')}
            maxLength={MAX_SEARCH_LENGTH}
            value={typed}
            onChange={({ target }) => {
              setTyped(target.value);
              setGif(undefined);
            }}
          />
        )}
        {choices()}
      </Room>
    </PickerDialog>
  );
}
