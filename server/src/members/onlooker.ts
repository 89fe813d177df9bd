import { prepared, type Db, type OrSlot, type Planning, type Preparable, type Slots } from '../base/database';

/** All that decides whom someone sees. Any request's context is one. */
export interface Onlooker {
  site: { id: OrSlot<number> };
  member: { id: OrSlot<number>; account: { hideFictional: boolean } } | null;
}

export interface LoggedInOnlooker extends Onlooker {
  member: NonNullable<Onlooker['member']>;
}

interface Sight {
  site: OrSlot<number>;
  member: OrSlot<number> | undefined;
  hideFictional: boolean;
}

/** As `prepared`, for a statement that uses the conditions of `visibility.ts`. */
export function preparedFor<Who extends Onlooker, Result, Values extends object = object>(
  build: (db: Db, viewer: Who, slots: Slots<Values>) => Preparable<Result>,
  planning?: Planning,
): (viewer: Who & { db: Db }, values: Values) => Promise<Result> {
  const run = prepared<Sight, Result>((db, { site, member, hideFictional, ...slots }) => {
    const viewer = { site: { id: site }, member: member ? { id: member, account: { hideFictional } } : null };
    return build(db, viewer as Who, slots as Slots<Values>);
  }, planning);
  return ({ db, site, member }, values) =>
    run(db, {
      site: site.id,
      member: member?.id,
      hideFictional: member?.account.hideFictional ?? false,
      ...values,
    });
}
