import { sepaText } from './sepa';

export interface Debtor {
  holder: string;
  iban: string;
  street: string;
  houseNumber: string;
  postalCode: string;
  city: string;
  country: string;
}

export interface Collection {
  reference: string;
  /** In euro cents. */
  amount: number;
  signedOn: string;
  collectOn: string;
  debtor: Debtor;
}

export interface Initiation {
  messageId: string;
  createdAt: Date;
  creditor: { name: string; identifier: string; iban: string; bic: string };
  /** What a debtor's statement says, before the reference. */
  description: string;
  collections: Collection[];
}

type Lines = string[];

/** The SEPA character set holds nothing that XML would have to escape. */
function leaf(name: string, value: string | number, length = 35): Lines {
  return [`<${name}>${sepaText(String(value), length)}</${name}>`];
}

/** A path such as `Id/Othr` nests. */
function branch(path: string, ...children: Lines[]): Lines {
  return path
    .split('/')
    .reduceRight(
      (inner, name) => [`<${name}>`, ...inner.map((line) => `  ${line}`), `</${name}>`],
      children.flat(),
    );
}

function euros(cents: number): string {
  return String(cents).padStart(3, '0').replace(/\d\d$/, '.$&');
}

export function totalOf(collections: { amount: number }[]): number {
  return collections.reduce((total, { amount }) => total + amount, 0);
}

function totals(collections: Collection[]): Lines {
  return [...leaf('NbOfTxs', collections.length), ...leaf('CtrlSum', euros(totalOf(collections)))];
}

function bank(role: string, bic = ''): Lines {
  return branch(`${role}/FinInstnId`, bic ? leaf('BICFI', bic) : branch('Othr', leaf('Id', 'NOTPROVIDED')));
}

function transaction({ reference, amount, signedOn, debtor }: Collection, description: string): Lines {
  return branch(
    'DrctDbtTxInf',
    branch('PmtId', leaf('EndToEndId', reference)),
    [`<InstdAmt Ccy="EUR">${euros(amount)}</InstdAmt>`],
    branch('DrctDbtTx/MndtRltdInf', leaf('MndtId', reference), leaf('DtOfSgntr', signedOn)),
    bank('DbtrAgt'),
    branch(
      'Dbtr',
      leaf('Nm', debtor.holder, 70),
      branch(
        'PstlAdr',
        leaf('StrtNm', debtor.street, 70),
        leaf('BldgNb', debtor.houseNumber, 16),
        leaf('PstCd', debtor.postalCode, 16),
        leaf('TwnNm', debtor.city),
        leaf('Ctry', debtor.country),
      ),
    ),
    branch('DbtrAcct/Id', leaf('IBAN', debtor.iban)),
    branch('RmtInf', leaf('Ustrd', `${sepaText(description, 100)} ${reference}`, 140)),
  );
}

function paymentsOn(date: string, { messageId, creditor, description, collections }: Initiation): Lines {
  const ofDay = collections.filter(({ collectOn }) => collectOn === date);
  return branch(
    'PmtInf',
    leaf('PmtInfId', `${messageId}-${date}`),
    leaf('PmtMtd', 'DD'),
    totals(ofDay),
    branch(
      'PmtTpInf',
      branch('SvcLvl', leaf('Cd', 'SEPA')),
      branch('LclInstrm', leaf('Cd', 'CORE')),
      leaf('SeqTp', 'OOFF'),
    ),
    leaf('ReqdColltnDt', date),
    branch('Cdtr', leaf('Nm', creditor.name, 70)),
    branch('CdtrAcct/Id', leaf('IBAN', creditor.iban)),
    bank('CdtrAgt', creditor.bic),
    leaf('ChrgBr', 'SLEV'),
    branch(
      'CdtrSchmeId/Id/PrvtId/Othr',
      leaf('Id', creditor.identifier),
      branch('SchmeNm', leaf('Prtry', 'SEPA')),
    ),
    ofDay.flatMap((collection) => transaction(collection, description)),
  );
}

/** One-off SEPA Core debits as ISO 20022 pain.008.001.08, with a block for each collection date. */
export function writePain008(initiation: Initiation): string {
  const { messageId, createdAt, creditor, collections } = initiation;
  const dates = [...new Set(collections.map(({ collectOn }) => collectOn))].sort();
  const header = branch(
    'GrpHdr',
    leaf('MsgId', messageId),
    leaf('CreDtTm', createdAt.toISOString().replace(/\.\d+/, '')),
    totals(collections),
    branch('InitgPty', leaf('Nm', creditor.name, 70)),
  );
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<Document xmlns="urn:iso:std:iso:20022:tech:xsd:pain.008.001.08">',
    ...branch('CstmrDrctDbtInitn', header, ...dates.map((date) => paymentsOn(date, initiation))),
    '</Document>\n',
  ].join('\n');
}
