import type { InputOf } from '@kindling/shared/contract';
import { useAnswer } from '@kindling/shared/http';
import { useIntl, useT } from '@kindling/shared/i18n';
import type { PageProps } from '@kindling/shared/remote';
import { useRoute, useSearchParams, usePageTitle } from '@kindling/shared/router';
import { color, fontSize, from, radius } from '@kindling/shared/theme';
import { ErrorState, Loading, Page, PageTitle } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { ErrorPage } from '../errors/error-page';
import { TextBlocks } from './text-blocks';

const Article = styled.article`
  display: grid;
  gap: 12px;
  width: 100%;
  max-width: 42rem;
  margin-inline: auto;
  padding-block: 12px 24px;
  overflow-wrap: anywhere;

  h1 {
    hyphens: auto;
  }

  h1 + p {
    color: ${color.muted};
    font-size: ${fontSize.name};
  }

  h2 {
    margin-top: 20px;

    ${from.md} {
      margin-top: 28px;
    }
  }

  p,
  li {
    line-height: 1.6;
  }

  ul,
  ol {
    display: grid;
    gap: 8px;
    margin: 0;
    padding-left: 24px;
  }

  ul {
    list-style: disc;
  }

  ol {
    list-style: decimal;
  }

  a,
  li::marker {
    color: ${color.link};
    font-weight: 600;
  }

  code {
    padding: 2px 6px;
    border-radius: ${radius.label};
    background: ${color.sunken};
    font-size: ${fontSize.small};
  }
`;

function PageText(input: InputOf<'GET /api/pages/{slug}'>): ReactNode {
  const t = useT();
  const { data: page, error, reload } = useAnswer('GET /api/pages/{slug}', input);
  const missing = error?.status === 404;
  usePageTitle(missing ? t('shell.error.not_found') : page?.title);

  if (missing) return <ErrorPage status={404} />;
  if (error) return <ErrorState asPage error={error} onRetry={reload} />;
  if (!page) return <Loading />;
  return (
    <Page>
      <Article lang={page.language}>
        <PageTitle>{page.title}</PageTitle>
        <TextBlocks blocks={page.blocks} />
      </Article>
    </Page>
  );
}

/** A built-in page, whose path ends in its slug, or the operator's page that `token` names. */
export default function WrittenPage({ params: { token } }: PageProps): ReactNode {
  const { locale } = useIntl();
  const [search] = useSearchParams();
  const slug = useRoute()?.route.path.split('/').at(-1) ?? '';
  // The server picks the text, so another language needs another call.
  return token ? (
    <PageText key={locale} params={{ slug: token }} query={{ author: 'operator' }} />
  ) : (
    <PageText key={locale} params={{ slug }} query={{ region: search.get('region') ?? undefined }} />
  );
}
