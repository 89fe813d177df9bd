import type { MessageId, Translate } from '@kindling/shared/i18n';
import type { Interest, Trait, TraitValue } from '../rules';

export function interestLabel(t: Translate, interest: Interest): string {
  return t(`shared.interest.${interest}`);
}

/** The field's name, such as "Hair colour". */
export function traitLabel(t: Translate, trait: Trait): string {
  return t(`shared.trait.${trait}`);
}

export function traitValueLabel<Name extends Trait>(
  t: Translate,
  trait: Name,
  value: TraitValue<Name>,
): string {
  return t(`shared.trait.${trait}.${value}` as MessageId);
}
