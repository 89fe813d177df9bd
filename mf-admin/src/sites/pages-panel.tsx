import type { OwnPage, OwnPageRow } from '@kindling/shared/contract';
import { api, useAnswer } from '@kindling/shared/http';
import {
  ConfirmButton,
  DataTable,
  formatMoment,
  Loaded,
  OfficeForm,
  onSite,
  Panel,
  Row,
  useForm,
  useTable,
  type Column,
} from '@kindling/shared/office';
import { LANGUAGES } from '@kindling/shared/rules';
import { Button, Stack, TextField, TextLink } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';
import { LanguageTexts, type Texts } from './language-texts';
import { SaveState } from './save-state';

const FORMAT =
  'Start with "# Title". Then "## Heading", "- item", **bold** and [a link](/signup) work, and {site}, ' +
  '{company} and {support_email} are filled in. A language without a text gets the English one.';

function PageEditor({ page, onClose }: { page?: OwnPage; onClose: () => void }): ReactNode {
  const stored: Texts = page?.texts ?? {};
  const changesOf = (texts: Texts): Texts =>
    Object.fromEntries(LANGUAGES.filter((one) => texts[one] !== stored[one]).map((one) => [one, texts[one]]));
  const form = useForm({ slug: page?.slug ?? '', texts: stored }, async ({ slug, texts }) => {
    if (page) {
      const body = { version: page.version, texts: changesOf(texts) };
      await api('PATCH /api/admin/sites/{site}/pages/{slug}', { params: onSite({ slug }), body });
    } else {
      await api('POST /api/admin/sites/{site}/pages', { params: onSite(), body: { slug, texts } });
    }
    onClose();
  });
  const more = (
    <>
      <Button compact variant="plain" onClick={onClose}>
        Cancel
      </Button>
      <SaveState changed={Object.keys(changesOf(form.values.texts)).length > 0} saved={false} />
    </>
  );
  return (
    <Panel title={page ? `The page at /${page.slug}` : 'A new page'}>
      <OfficeForm form={form} action="Publish" more={more}>
        {!page && <TextField label="Slug" hint="The page's path, such as about-us." {...form.text('slug')} />}
        <LanguageTexts
          label="Text"
          hint={FORMAT}
          rows={16}
          value={form.values.texts}
          error={form.error?.fields.texts}
          onChange={(texts) => form.set({ texts })}
        />
      </OfficeForm>
    </Panel>
  );
}

function StoredPage({ slug, onClose }: { slug: string; onClose: () => void }): ReactNode {
  const answer = useAnswer('GET /api/admin/sites/{site}/pages/{slug}', { params: onSite({ slug }) });
  return <Loaded answer={answer}>{(page) => <PageEditor page={page} onClose={onClose} />}</Loaded>;
}

function PageList({ origin, onOpen }: { origin: string; onOpen: (slug: string) => void }): ReactNode {
  const table = useTable('GET /api/admin/sites/{site}/pages', { params: onSite() });
  const remove = ({ slug, version }: OwnPageRow): Promise<void> =>
    api('DELETE /api/admin/sites/{site}/pages/{slug}', { params: onSite({ slug }), query: { version } }).then(
      table.reload,
    );
  const columns: Column<OwnPageRow>[] = [
    {
      title: 'Page',
      kind: 'unbroken',
      cell: ({ slug }) => (
        <TextLink to={`${origin}/${slug}`} target="_blank">
          /{slug}
        </TextLink>
      ),
    },
    { title: 'Title', cell: ({ title }) => title },
    { title: 'Languages', cell: ({ languages }) => languages },
    { title: 'Saved', kind: 'unbroken', cell: ({ saved_at }) => formatMoment(saved_at) },
    {
      title: 'Actions',
      cell: (row) => (
        <Row>
          <Button compact variant="quiet" onClick={() => onOpen(row.slug)}>
            Edit
          </Button>
          <ConfirmButton
            label="Delete"
            variant="plain"
            question={`Delete /${row.slug}?`}
            onConfirm={() => remove(row)}
          >
            Its text is lost in every language, and links to it lead to the 404 page.
          </ConfirmButton>
        </Row>
      ),
    },
  ];
  return (
    <Panel
      title="Own pages"
      lead="Pages beside the built-in terms, privacy notice and FAQ."
      actions={
        <Button compact onClick={() => onOpen('')}>
          New page
        </Button>
      }
    >
      <DataTable
        table={table}
        label="Own pages"
        columns={columns}
        search="Slug or title"
        empty="No pages found."
      />
    </Panel>
  );
}

export function PagesPanel({ origin, shown }: { origin: string; shown: boolean }): ReactNode {
  /** The slug that is being edited, which for a new page is empty. */
  const [open, setOpen] = useState<string>();
  const close = (): void => setOpen(undefined);
  if (open === undefined) return shown && <PageList origin={origin} onOpen={setOpen} />;
  return (
    <Stack hidden={!shown}>
      {open ? <StoredPage slug={open} onClose={close} /> : <PageEditor onClose={close} />}
    </Stack>
  );
}
