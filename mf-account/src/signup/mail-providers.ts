/** The common providers of the countries that Kindling serves. An earlier one wins a tie. */
export const PROVIDERS = `
  gmail.com googlemail.com icloud.com me.com mac.com msn.com aol.com mail.com email.com ymail.com rocketmail.com
  proton.me protonmail.com pm.me tuta.com tutanota.com fastmail.com zoho.com gmx.com gmx.net
  hotmail.com hotmail.nl hotmail.be hotmail.de hotmail.fr hotmail.it hotmail.es hotmail.co.uk hotmail.dk
  hotmail.no hotmail.se hotmail.fi hotmail.ch outlook.com outlook.be outlook.de outlook.at outlook.fr outlook.it
  outlook.es outlook.dk outlook.ie live.com live.nl live.be live.de live.at live.fr live.it live.co.uk live.ie
  live.dk live.no live.se live.fi yahoo.com yahoo.co.uk yahoo.de yahoo.fr yahoo.it yahoo.es yahoo.ie yahoo.se
  ziggo.nl kpnmail.nl planet.nl hetnet.nl home.nl xs4all.nl casema.nl chello.nl upcmail.nl telfort.nl online.nl
  telenet.be skynet.be proximus.be scarlet.be voo.be
  web.de gmx.de t-online.de freenet.de posteo.de mail.de email.de online.de arcor.de mailbox.org
  gmx.at aon.at chello.at a1.net bluewin.ch gmx.ch sunrise.ch hispeed.ch
  orange.fr wanadoo.fr free.fr sfr.fr laposte.net neuf.fr bbox.fr
  libero.it virgilio.it alice.it tiscali.it tin.it tim.it email.it fastwebnet.it
  telefonica.net movistar.es terra.es orange.es
  wp.pl o2.pl op.pl onet.pl onet.eu interia.pl interia.eu gazeta.pl poczta.fm
  mail.dk jubii.dk stofanet.dk youmail.dk online.no getmail.no lyse.net
  telia.com comhem.se bredband.net spray.se luukku.com suomi24.fi elisanet.fi kolumbus.fi saunalahti.fi
  btinternet.com sky.com virginmedia.com talktalk.net ntlworld.com eircom.net
  comcast.net verizon.net att.net sbcglobal.net bellsouth.net cox.net charter.net
`
  .trim()
  .split(/\s+/);
