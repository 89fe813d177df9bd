import type { LinkChoices } from '@kindling/shared/contract';
import { useAnswer } from '@kindling/shared/http';
import { Columns, CopyField, Loaded, office, onSite, Panel } from '@kindling/shared/office';
import { CAMPAIGN_VALUES, NETWORK_VALUES } from '@kindling/shared/rules';
import { Muted, Notice, SelectField, TextField } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';
import { LandersPage } from '../landers-page';
import { VALUE_NAMES } from '../networks/words';
import { OTHER_PAGE, PageSelect, pathOf } from './page-select';
import { pageOn, refusalOf, trackingLink } from './tracking-link';

const FIELDS = [...NETWORK_VALUES, 'ref', ...CAMPAIGN_VALUES];
const LABELS: Partial<Record<string, string>> = { ...VALUE_NAMES, ref: 'Referrer' };

type Values = Record<string, string>;

function warningsFor(
  { landers, networks }: LinkChoices,
  page: URL,
  { network: code, clickid }: Values,
): string[] {
  const network = networks.find((one) => one.code === code);
  const lander = landers.find((one) => pathOf(one) === page.pathname);
  return [
    lander?.live === false &&
      'This lander is not live. Until it is, visitors see its template’s default content.',
    network?.disabled && `${network.name} is disabled, so it is credited with nothing and gets no postbacks.`,
    network && !clickid?.trim() && 'Without a click id, the network cannot match a postback to its click.',
  ].filter((warning) => typeof warning === 'string');
}

function LinkBuilder({ choices }: { choices: LinkChoices }): ReactNode {
  const [chosen, setChosen] = useState('/');
  const [path, setPath] = useState('/signup');
  const [values, setValues] = useState<Values>({ network: '' });
  const page = pageOn(office().site.origin, chosen === OTHER_PAGE ? path : chosen);
  const link = page && trackingLink(page, values);
  const refusal = link && refusalOf(choices, link);

  /** One network's placeholders mean nothing to the next, but what was typed by hand stays. */
  function chooseNetwork(network: string): void {
    const placeholdersOf = (code?: string): Partial<Values> =>
      choices.networks.find((one) => one.code === code)?.placeholders ?? {};
    const [before, after] = [placeholdersOf(values.network), placeholdersOf(network)];
    const next = FIELDS.map((name) => {
      const typed = values[name] === before[name] ? '' : values[name];
      return [name, typed || (after[name] ?? '')] as const;
    });
    setValues({ network, ...Object.fromEntries(next) });
  }

  const field = (name: string): ReactNode => (
    <TextField
      key={name}
      label={LABELS[name] ?? name}
      autoCapitalize="none"
      spellCheck={false}
      maxLength={255}
      value={values[name] ?? ''}
      onChange={({ target }) => setValues({ ...values, [name]: target.value })}
    />
  );

  return (
    <Columns $min={400}>
      <Panel
        title="What it is made of"
        lead="A network’s placeholders, such as {click_id}, stay as you type them."
      >
        <PageSelect
          landers={choices.landers}
          value={chosen}
          onChange={({ target }) => setChosen(target.value)}
        />
        {chosen === OTHER_PAGE && (
          <TextField
            label="Path"
            autoCapitalize="none"
            value={path}
            error={page ? undefined : 'Enter a path on this site, such as /members.'}
            onChange={({ target }) => setPath(target.value)}
          />
        )}
        <SelectField
          label="Network"
          value={values.network}
          onChange={({ target }) => chooseNetwork(target.value)}
        >
          <option value="">None: your own campaign</option>
          {choices.networks.map(({ code, name, disabled }) => (
            <option key={code} value={code}>
              {name}
              {disabled && ' (disabled)'}
            </option>
          ))}
        </SelectField>
        <Columns $min={140}>{FIELDS.map(field)}</Columns>
      </Panel>
      <Panel title="Your link" lead="Give it to the network, or put it in your ad.">
        {refusal && <Notice tone="error">{refusal}</Notice>}
        {page &&
          warningsFor(choices, page, values).map((warning) => <Notice key={warning}>{warning}</Notice>)}
        {link ? (
          <CopyField
            label="Tracking link"
            rows={5}
            value={link}
            hint="Try it in a private window: a browser keeps the values of the first link that it followed."
          />
        ) : (
          <Muted>It appears once the path is right.</Muted>
        )}
      </Panel>
    </Columns>
  );
}

export default function LinksPage(): ReactNode {
  const answer = useAnswer('GET /api/admin/sites/{site}/link-choices', { params: onSite() });
  return (
    <LandersPage lead="Write the address for an ad, so that its results can be traced.">
      <Loaded answer={answer}>{(choices) => <LinkBuilder choices={choices} />}</Loaded>
    </LandersPage>
  );
}
