import type { EditedLander } from '@kindling/shared/contract';
import { useAnswer } from '@kindling/shared/http';
import { Loaded, OfficePage, onSite, Row } from '@kindling/shared/office';
import type { PageProps } from '@kindling/shared/remote';
import { pathTo } from '@kindling/shared/router';
import { LANGUAGES, type Language } from '@kindling/shared/rules';
import { from } from '@kindling/shared/theme';
import { Notice, Stack, TextLink } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { TEMPLATES } from '../../templates';
import { LookPanel } from './look-panel';
import { LanderState, templateLabel } from './marks';
import { PicturesPanel, VideoPanel } from './media-panel';
import { Preview } from './preview';
import { TextsPanel } from './texts-panel';
import { SaveActions } from './toolbar';
import { useDraft } from './use-draft';
import { VersionsPanel } from './versions-panel';

const Bench = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 16px;

  ${from.lg} {
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);

    > :last-child {
      position: sticky;
      top: 12px;
    }
  }
`;

const back = (): { to: string; label: string } => ({ to: pathTo('admin-landers'), label: 'Landers' });

function firstLanguageOf({ draft: { texts } }: EditedLander): Language {
  return texts.en ? 'en' : (LANGUAGES.find((code) => texts[code]) ?? 'en');
}

function Editor({ opened }: { opened: EditedLander }): ReactNode {
  const draft = useDraft(opened);
  const [language, setLanguage] = useState(firstLanguageOf(opened));
  const { lander, content } = draft;
  const template = TEMPLATES.find(({ name }) => name === lander.template);
  const standing = (
    <Row as="span">
      <LanderState lander={lander} />
      {templateLabel(lander.template)}
      {lander.state === 'live' && (
        <TextLink to={lander.address} target="_blank">
          Open the live page
        </TextLink>
      )}
    </Row>
  );
  return (
    <OfficePage title={`${lander.template}/${lander.slug}`} lead={standing} back={back()}>
      {template ? (
        <Bench>
          <Stack>
            <TextsPanel template={template} draft={draft} language={language} onLanguage={setLanguage} />
            {(template.pictures > 0 || content.pictures.length > 0) && (
              <PicturesPanel draft={draft} most={template.pictures} />
            )}
            {(template.video || content.video) && <VideoPanel draft={draft} />}
            <LookPanel template={template} draft={draft} />
            <SaveActions draft={draft} />
          </Stack>
          <Preview template={template.name} content={content} language={language} />
        </Bench>
      ) : (
        <Notice tone="error">
          This lander cannot be edited, because the live release lacks its template.
        </Notice>
      )}
      <VersionsPanel draft={draft} />
    </OfficePage>
  );
}

export default function EditorPage({ params }: PageProps): ReactNode {
  const answer = useAnswer('GET /api/admin/sites/{site}/landers/{id}', {
    params: onSite({ id: params.id ?? '' }),
  });
  if (answer.data) return <Editor key={answer.data.id} opened={answer.data} />;
  return (
    <OfficePage title="Lander" back={back()}>
      <Loaded answer={answer}>{() => null}</Loaded>
    </OfficePage>
  );
}
