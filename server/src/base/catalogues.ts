import type { Language } from '@kindling/shared/rules';
import da from '../../lang/da.json';
import de from '../../lang/de.json';
import en from '../../lang/en.json';
import es from '../../lang/es.json';
import fi from '../../lang/fi.json';
import fr from '../../lang/fr.json';
import it from '../../lang/it.json';
import nb from '../../lang/nb.json';
import nl from '../../lang/nl.json';
import pl from '../../lang/pl.json';
import sv from '../../lang/sv.json';

export const english = en;

export const catalogues: Record<Language, Partial<typeof en>> = {
  da,
  de,
  en,
  es,
  fi,
  fr,
  it,
  nb,
  nl,
  pl,
  sv,
};
