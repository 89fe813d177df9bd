import type { MailingDraft } from '@kindling/shared/contract';
import { Columns, TextArea, type Form } from '@kindling/shared/office';
import { SelectField, TextField } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { LANGUAGE_NAMES } from './marks';

export function draftOf({ type, language, subject, text, button, link }: MailingDraft): MailingDraft {
  return { type, language, subject, text, button, link };
}

export function DraftFields({ form }: { form: Form<MailingDraft> }): ReactNode {
  const lang = form.values.language;
  return (
    <>
      <Columns $min={180}>
        <SelectField label="Kind" hint="An offer is a promotion." {...form.text('type')}>
          <option value="news">News</option>
          <option value="promotions">Promotions</option>
        </SelectField>
        <SelectField label="Language" hint="Only its users get it." {...form.text('language')}>
          {Object.entries(LANGUAGE_NAMES).map(([code, name]) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
        </SelectField>
      </Columns>
      <TextField label="Subject" lang={lang} autoComplete="off" {...form.text('subject')} />
      <TextArea
        label="Text"
        lang={lang}
        rows={9}
        hint="Plain text; an empty line starts a paragraph. The greeting is added, and so is the label to a fictional profile's name."
        {...form.text('text')}
      />
      <Columns $min={180}>
        <TextField label="Words on the button" lang={lang} {...form.text('button')} />
        <TextField label="Page that it opens" hint="On this site, such as /credits." {...form.text('link')} />
      </Columns>
    </>
  );
}
