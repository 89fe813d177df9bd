import { parse } from 'csv-parse/sync';
import { HOUR } from '../base/clock';
import { aStaffMember, testServer } from '../testing';
import { auditLog } from './tables';

const server = testServer();
const LOG = '/api/admin/audit-log';

async function log(entries) {
  const base = {
    actor: 'Someone',
    action: 'Change',
    call: 'PUT /api/admin/x',
    createdAt: server.services.clock.now(),
  };
  await server.services.db.insert(auditLog).values(entries.map((entry) => ({ ...base, ...entry })));
}

test('a login ends by logging out, and after twelve hours', async () => {
  const [leaving, staying] = [await aStaffMember(server, 'owner'), await aStaffMember(server, 'owner')];
  const cookies = { ...leaving.cookies };
  await leaving.delete('/api/admin/login');
  Object.assign(leaving.cookies, cookies);
  expect((await leaving.get(LOG)).status).toBe(401);
  expect((await staying.get(LOG)).status).toBe(200);

  server.passTime(12 * HOUR);
  expect((await staying.get(LOG)).body.error).toBe('staff_login_required');
});

test('an owner of one site reads only what was done there', async () => {
  const other = await server.addSite();
  await log([
    { siteId: other.id, details: 'Fence there' },
    { siteId: server.site.id, details: 'Fence here' },
    { details: 'Fence nowhere' },
  ]);
  const { body } = await (await aStaffMember(server, 'owner', [other])).get(`${LOG}?q=FENCE`);
  expect(body).toMatchObject({ total: 1, rows: [{ details: 'Fence there', site: other.domain }] });
});

test("a day is one of UTC, or of a site's time zone", async () => {
  const tokyo = await server.addSite({ time_zone: 'Asia/Tokyo' });
  await log([{ details: 'Late', createdAt: new Date('2026-05-01T20:00:00Z') }]);
  const owner = await aStaffMember(server, 'owner');
  const found = async (day, more = '') =>
    (await owner.get(`${LOG}?q=late&from=${day}&to=${day}${more}`)).body.total;

  expect([await found('2026-05-01'), await found('2026-05-02')]).toEqual([1, 0]);
  const calendar = `&calendar=${tokyo.id}`;
  expect([await found('2026-05-01', calendar), await found('2026-05-02', calendar)]).toEqual([0, 1]);
});

test('an export holds every page, keeps formulas as text, and is logged', async () => {
  const texts = ['=1+1', '+31 6', '-2', '@sum', '\tx', 'a "b",\nc'];
  await log([...Array(1200).fill('plain'), ...texts].map((details) => ({ actor: 'Exported', details })));
  const owner = await aStaffMember(server, 'owner');

  const { body, headers } = await owner.get(`${LOG}?format=csv&q=exported`);
  const rows = parse(body, { columns: true, bom: true }).filter(({ actor }) => actor === 'Exported');
  expect(headers['content-disposition']).toBe('attachment; filename="audit-log.csv"');
  expect(new Set(rows.map(({ id }) => id)).size).toBe(1206);
  expect(
    rows
      .slice(0, 6)
      .map(({ details }) => details)
      .reverse(),
  ).toEqual(["'=1+1", "'+31 6", "'-2", "'@sum", "'\tx", 'a "b",\nc']);
  expect((await owner.get(`${LOG}?kind=looks`)).body.rows).toMatchObject([
    { actor: 'The owner', details: 'Exported to CSV.', call: `GET ${LOG}` },
  ]);
});
