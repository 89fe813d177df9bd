import type { PageDraft } from '../../pages/operator-pages';

/** A page as an operator would write it. */
export const DATING_TIPS: PageDraft = {
  slug: 'dating-tips',
  texts: {
    en: `# Tips for a first date

Three habits that keep a first date from {site} relaxed and safe.

1. **Choose a busy place.** A coffee is easy to extend, and easy to end.
2. **Arrange your own way home,** and tell a friend where you are.
3. **Trust your instinct.** You can leave at _any_ time.

Did something feel wrong? Tell [our support team](/pages/service).`,
    nl: `# Tips voor een eerste date

Drie gewoontes die een eerste date via {site} ontspannen en veilig houden.

1. **Kies een drukke plek.** Een kop koffie kun je makkelijk rekken, en makkelijk afronden.
2. **Regel zelf je vervoer naar huis,** en laat iemand weten waar je bent.
3. **Vertrouw op je gevoel.** Je mag _altijd_ weggaan.

Voelde iets niet goed? Laat het [onze klantenservice](/pages/service) weten.`,
  },
};
