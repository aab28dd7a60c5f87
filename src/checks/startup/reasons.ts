export const SITUATIONS = ['database-down', 'database-missing'] as const;
export type Situation = (typeof SITUATIONS)[number];

const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join('|'), 'i');

/** A stopped container has no name on its network, so a driver may fail at the look-up, the route or the port. */
const UNREACHABLE = anyOf(
  /\b(ECONN(REFUSED|RESET)|ENOTFOUND|EAI_(AGAIN|NONAME|FAIL)|E(HOST|NET)UNREACH|ETIMEDOUT|nxdomain|08001|08006|P100[12])\b/,
  /connection ?(was )?(refused|timed out|terminated|attempt failed)|connect(ion)? timeout (expired|exceeded)|i\/o timeout/,
  /no route to host|(host|network) is unreachable|no such host|server misbehaving|UnknownHost|gaierror/,
  /name (or service not known|does not resolve)|failure in name resolution|(translate|resolve) host|failed to lookup address/,
  /(could ?n[o']t|can ?not|can't|unable to|failed to|error) (re)?(connect|reach|establish|(obtain|acquire|create|open) .{0,30}connection)/,
  /connection( to .{0,100})? failed|timeout acquiring a connection|pool timed out|ConnectionNotEstablished|ConnectionBad/,
  /\b(database|postgres(ql)?|db)( server)?( is)? (unreachable|unavailable|not (reachable|available))/,
);

/** The quotes around the name are escaped in structured logs. */
const MISSING = anyOf(
  /\b(3D000|P1003|invalid_?catalog_?name\w*|NoDatabaseError)\b/,
  /database (\S{1,100} )?does ?n[o']t exist|could not find your database|unknown database/,
);

/** How the usual drivers and ORMs say why they cannot start. */
export const REASONS: Record<Situation, RegExp> = { 'database-down': UNREACHABLE, 'database-missing': MISSING };
