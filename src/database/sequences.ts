import { rowsOf, type Session } from './database.ts';
import { APP_SCHEMA, literal, notOfExtension } from './sql.ts';

/**
 * Sequences that hand out blocks (a cache, or an ORM's increment of 50) are left running: the app still holds its
 * block, and would be given the same one again. So are those of extensions, whose tables keep their rows.
 */
const SEQUENCES = `
with fed as (
  select objid as sequence, refobjid as rel from pg_depend
    where classid = 'pg_class'::regclass and refclassid = classid and deptype in ('a', 'i')
  union select refobjid, adrelid from pg_depend join pg_attrdef d on classid = 'pg_attrdef'::regclass and objid = d.oid
    where refclassid = 'pg_class'::regclass
)
select format('%I.%I', n.nspname, c.relname) as name,
  coalesce(array_agg(format('%s.%I', t.relnamespace::regnamespace, t.relname)) filter (where t.oid is not null), '{}') as tables
from pg_sequence join pg_class c on c.oid = seqrelid join pg_namespace n on n.oid = c.relnamespace
left join fed on sequence = c.oid left join pg_class t on t.oid = rel and t.relkind in ('r', 'p')
where ${APP_SCHEMA} and seqcache = 1 and abs(seqincrement) = 1 and ${notOfExtension('pg_class', 'c.oid')}
group by 1 having bool_and(${notOfExtension('pg_class', 't.oid')})`;

interface Sequence {
  name: string;
  /** The tables that take their numbers from it. */
  tables: string[];
  /** The statement that puts it back. */
  rewind: string;
}

/** The positions of a database's sequences at one moment. */
export class Sequences {
  /** The name of the prepared statement that reads them. */
  readonly #statement: string;
  #saved: Sequence[] = [];

  constructor(statement: string) {
    this.#statement = statement;
  }

  async save(session: Session): Promise<void> {
    this.#saved = await rowsOf<Sequence>(session, SEQUENCES);
    this.#saved = await this.#read(session);
  }

  /** Those that have moved since, as they were saved. */
  async moved(session: Session): Promise<Sequence[]> {
    const current = await this.#read(session);
    return this.#saved.filter(({ rewind }, index) => rewind !== current[index]?.rewind);
  }

  async #read(session: Session): Promise<Sequence[]> {
    if (this.#saved.length === 0) return [];
    const parts = this.#saved.map(
      ({ name }, index) =>
        `select ${index} as index, concat(last_value, ', ', is_called::text) as position from ${name}`,
    );
    const text = `${parts.join(' union all ')} order by index`;
    const { rows } = await session.query<{ position: string }>({ name: this.#statement, text });
    return this.#saved.map((sequence, index) => ({
      ...sequence,
      rewind: `select setval(${literal(sequence.name)}, ${rows[index]?.position})`,
    }));
  }
}
