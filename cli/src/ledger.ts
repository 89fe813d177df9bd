import { Command } from 'commander';
import { CommandError, printJson, table } from './output';
import { call } from './remote-server';

export const ledgerCommand = new Command('ledger').description('Check the books');

ledgerCommand
  .command('verify')
  .description('Check every balance against its ledger and every order against its credits')
  .option('--json')
  .action(async ({ json }: { json?: boolean }) => {
    const report = await call('GET /api/admin/ledger-check', {});
    const checked = `${report.accounts} accounts, ${report.orders} orders and ${report.ledger_rows} ledger rows`;
    const rows = report.faults.map(({ account, kind, message }) => [account, kind, message]);
    if (json) printJson(report);
    else if (rows.length > 0) console.log(table(['ACCOUNT', 'CHECK', 'FAULT'], rows));
    else console.log(`The books balance. Checked ${checked}.`);
    if (rows.length > 0) throw new CommandError(`The books do not balance. Checked ${checked}.`);
  });
