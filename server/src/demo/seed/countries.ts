export interface Country {
  code: string;
  /** Each town with the code of its region. */
  towns: Record<string, string>;
  /** Separated by spaces. Each name makes one member, so none may stand twice on a site. */
  women: string;
  men: string;
}

export const NETHERLANDS: Country = {
  code: 'NL',
  // prettier-ignore
  towns: {
    Amsterdam: 'NH', Haarlem: 'NH', Alkmaar: 'NH', Rotterdam: 'ZH', 'Den Haag': 'ZH', Leiden: 'ZH', Delft: 'ZH',
    Utrecht: 'UT', Amersfoort: 'UT', Eindhoven: 'NB', Tilburg: 'NB', Breda: 'NB', Nijmegen: 'GE', Arnhem: 'GE',
    Zwolle: 'OV', Deventer: 'OV', Groningen: 'GR', Leeuwarden: 'FR', Maastricht: 'LI', Almere: 'FL',
    Middelburg: 'ZE', Assen: 'DR',
  },
  women: `Femke Anouk Marloes Yasmina Roos Fleur Esther Marieke Nienke Samira Iris Maud
    Annelies Tessa Floor Ilse Mirjam Naomi Saskia Eline Willemijn Merel Dewi Jolanda Lieke Evi Carla`,
  men: `Bram Thijs Ruben Jeroen Sander Youssef Wouter Joost Maarten Stijn Koen Emre Niels Floris Pieter Bas
    Gijs Arjen Teun Sjoerd Jasper Ravi Michiel Hidde Rutger Menno Tijmen Karim Willem Jelle Olivier Casper Huub`,
};

/** A visitor is taken to be in the first, so that one has the most members. */
export const COUNTRIES: [Country, ...Country[]] = [
  NETHERLANDS,
  {
    code: 'BE',
    towns: {
      Antwerpen: 'VAN',
      Gent: 'VOV',
      Leuven: 'VBR',
      Brugge: 'VWV',
      'Bruxelles / Brussel': 'BRU',
      Liège: 'WLG',
      Namur: 'WNA',
    },
    women: 'Griet Lore Margaux Katrien Axelle Liesbet Jolien Océane',
    men: 'Wout Senne Thibault Lander Jef Maxime Seppe',
  },
  {
    code: 'DE',
    towns: {
      Berlin: 'BE',
      Hamburg: 'HH',
      München: 'BY',
      Köln: 'NW',
      Leipzig: 'SN',
      Freiburg: 'BW',
      Kassel: 'HE',
      Bremen: 'HB',
    },
    women: 'Lena Katharina Svenja Birgit Aylin Franziska Jule Heike',
    men: 'Jonas Matthias Florian Uwe Deniz Moritz Torsten',
  },
  {
    code: 'AT',
    towns: { Wien: '9', Graz: '6', Linz: '4', Salzburg: '5', Innsbruck: '7', Villach: '2' },
    women: 'Theresa Magdalena Verena Johanna Gerda Valerie Marlene Sabine',
    men: 'Lukas Leopold Georg Fabian Bernhard Clemens Xaver',
  },
  {
    code: 'CH',
    towns: { Zürich: 'ZH', Bern: 'BE', Basel: 'BS', Luzern: 'LU', Lausanne: 'VD', Lugano: 'TI' },
    women: 'Ladina Seraina Regula Noémie Livia Corinne Flurina Anja',
    men: 'Reto Urs Silvan Loïc Nino Andrin Beat',
  },
  {
    code: 'DK',
    towns: { København: '84', Aarhus: '82', Odense: '83', Aalborg: '81', Roskilde: '85' },
    women: 'Freja Mette Signe Ditte Pernille Rikke Trine Lærke',
    men: 'Mads Søren Rasmus Jeppe Anders Troels Mikkel',
  },
  {
    code: 'ES',
    towns: {
      Madrid: 'MD',
      Barcelona: 'CT',
      València: 'VC',
      Sevilla: 'AN',
      Bilbao: 'PV',
      Granada: 'AN',
      Zaragoza: 'AR',
    },
    women: 'Lucía Carmen Marta Nuria Pilar Ainhoa Rocío Alba',
    men: 'Javier Pablo Sergio Iker Álvaro Jordi Andrés',
  },
  {
    code: 'FI',
    towns: {
      Helsinki: '18',
      Tampere: '11',
      Turku: '19',
      Oulu: '14',
      Jyväskylä: '08',
      Kuopio: '15',
    },
    women: 'Aino Sanna Tuuli Riikka Venla Päivi Kaisa Minna',
    men: 'Mikko Juhani Eero Antti Ville Tapio Aleksi',
  },
  {
    code: 'FR',
    towns: {
      Paris: 'IDF',
      Lyon: 'ARA',
      Marseille: 'PAC',
      Toulouse: 'OCC',
      Nantes: 'PDL',
      Lille: 'HDF',
      Rennes: 'BRE',
    },
    women: 'Camille Manon Élodie Chloé Sylvie Leïla Amélie Juliette',
    men: 'Antoine Julien Mathieu Thierry Mehdi Étienne Baptiste',
  },
  {
    code: 'GB',
    towns: {
      London: 'LDN',
      Manchester: 'NW',
      Bristol: 'SW',
      Edinburgh: 'SCT',
      Cardiff: 'WLS',
      Leeds: 'YH',
      York: 'YH',
    },
    women: 'Harriet Imogen Gemma Bethan Fiona Anjali Phoebe Ruth',
    men: 'Oliver Callum Gareth Alistair Tariq Graham Owen',
  },
  {
    code: 'IE',
    towns: { Dublin: 'D', Cork: 'CO', Galway: 'G', Limerick: 'LK', Kilkenny: 'KK', Sligo: 'SO' },
    women: 'Aoife Niamh Siobhán Ciara Orla Maeve Róisín Deirdre',
    men: 'Cian Eoin Declan Ronan Seán Fergal Niall',
  },
  {
    code: 'IT',
    towns: { Roma: '62', Milano: '25', Torino: '21', Bologna: '45', Napoli: '72', Firenze: '52', Bari: '75' },
    women: 'Giulia Chiara Francesca Paola Ilaria Martina Silvia Federica',
    men: 'Matteo Lorenzo Davide Stefano Giorgio Luca Enrico',
  },
  {
    code: 'NO',
    towns: { Oslo: '03', Bergen: '46', Trondheim: '50', Stavanger: '11', Tromsø: '55', Bodø: '18' },
    women: 'Ingrid Solveig Kari Silje Ragnhild Tuva Marit Synne',
    men: 'Håkon Eirik Bjørn Sindre Torstein Magnus Espen',
  },
  {
    code: 'PL',
    towns: { Warszawa: '14', Kraków: '12', Gdańsk: '22', Wrocław: '02', Poznań: '30', Łódź: '10' },
    women: 'Agnieszka Kasia Zofia Małgorzata Ola Dorota Weronika Ewa',
    men: 'Piotr Tomasz Kuba Marek Wojtek Paweł Bartek',
  },
  {
    code: 'SE',
    towns: { Stockholm: 'AB', Göteborg: 'O', Malmö: 'M', Uppsala: 'C', Umeå: 'AC', Visby: 'I' },
    women: 'Astrid Linnéa Ebba Maja Annika Saga Malin Gunilla',
    men: 'Erik Oskar Nils Gustav Lennart Viktor Johan',
  },
  {
    code: 'US',
    towns: {
      Portland: 'OR',
      Austin: 'TX',
      Chicago: 'IL',
      Denver: 'CO',
      Boston: 'MA',
      Seattle: 'WA',
      Atlanta: 'GA',
    },
    women: 'Madison Brooke Keisha Dana Allison Marisol Paige Joanne',
    men: 'Tyler Marcus Ethan Wade Darnell Cody Russell',
  },
];
