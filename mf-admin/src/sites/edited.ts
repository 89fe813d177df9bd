import type { SiteSetup } from '@kindling/shared/contract';

/** The props of a field whose value is more than one text. */
export interface Edited<Value> {
  label: string;
  hint?: string | undefined;
  error?: string | undefined;
  value: Value;
  onChange: (value: Value) => void;
}

/** The props of a part of the site's page. All parts save against one version, so each passes its answer on. */
export interface SetupProps {
  setup: SiteSetup;
  onSaved: (setup: SiteSetup) => void;
}

export function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}
