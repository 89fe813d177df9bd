import { didYouMean } from './did-you-mean';
import { PROVIDERS } from './mail-providers';

test.each([
  ['gmial.com', 'gmail.com'],
  ['GMAIL.CON', 'gmail.com'],
  ['gmail.nl', 'gmail.com'],
  ['gmailcom', 'gmail.com'],
  ['gmail,com', 'gmail.com'],
  ['hotmal.nl', 'hotmail.nl'],
  ['hotmail.co', 'hotmail.com'],
  ['zigo.nl', 'ziggo.nl'],
  ['ziggo', 'ziggo.nl'],
  ['tonline.de', 't-online.de'],
  ['web.dee', 'web.de'],
  ['wanado.fr', 'wanadoo.fr'],
  ['example', 'example.com'],
  ['example.cmo', 'example.com'],
])('%s is a slip for %s', (typed, meant) => {
  expect(didYouMean(` Zoë@${typed} `)).toBe(`Zoë@${meant}`);
});

test('real domains raise no alarm', () => {
  const real = `example.com demo.example hotmail.cz live.ca yahoo.ca yahoo.com.br gmx.fr mail.ru we.de aon.com
    hotel.com uu.nl ox.ac.uk studio.co firma.cz shop.one dog.pet vp.pl bücher.de Proton.ME`.split(/\s+/);
  expect([...PROVIDERS, ...real].filter((domain) => didYouMean(`ann@${domain}`))).toEqual([]);
});

test.each(['', 'ann', 'ann@', '@gmial.com', 'a@b@gmial.com'])('"%s" gets no suggestion', (typed) => {
  expect(didYouMean(typed)).toBeUndefined();
});
