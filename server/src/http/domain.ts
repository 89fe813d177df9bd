import type { Table } from 'drizzle-orm';
import type { Job } from '../base/jobs';
import type { Api } from './api';
import type { MemberServices } from './context';

/** A domain's part of a member's data download. It holds nothing that is private to another member. */
export interface Exported {
  /** Each becomes `<name>.json`. */
  documents: Record<string, unknown>;
  /** Paths in the download, each with the storage key of its file. */
  files?: Record<string, string>;
}

/** How a domain hands over and erases what it holds on `ctx.member`. */
export interface PersonalData {
  /** The tables that this answers for. A test fails on a table that refers to a member and is in no list. */
  tables: readonly Table[];
  export?(ctx: MemberServices): Promise<Exported>;
  /**
   * Removes rows and files, and may be repeated. The rows of `profiles` and `accounts` are emptied last
   * and never deleted, so nothing cascades from them.
   */
  erase?(tx: MemberServices): Promise<void>;
}

/** What a folder of the server contributes. */
export interface Domain {
  name: string;
  routes?: (api: Api) => void | Promise<void>;
  jobs?: readonly Job[];
  personalData?: PersonalData;
}
