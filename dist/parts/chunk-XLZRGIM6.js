import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/checks/startup/reasons.ts
var SITUATIONS = ["database-down", "database-missing"], anyOf = (...patterns) => new RegExp(patterns.map(({ source }) => source).join("|"), "i"), UNREACHABLE = anyOf(
  /\b(ECONN(REFUSED|RESET)|ENOTFOUND|EAI_(AGAIN|NONAME|FAIL)|E(HOST|NET)UNREACH|ETIMEDOUT|nxdomain|08001|08006|P100[12])\b/,
  /connection ?(was )?(refused|timed out|terminated|attempt failed)|connect(ion)? timeout (expired|exceeded)|i\/o timeout/,
  /no route to host|(host|network) is unreachable|no such host|server misbehaving|UnknownHost|gaierror/,
  /name (or service not known|does not resolve)|failure in name resolution|(translate|resolve) host|failed to lookup address/,
  /(could ?n[o']t|can ?not|can't|unable to|failed to|error) (re)?(connect|reach|establish|(obtain|acquire|create|open) .{0,30}connection)/,
  /connection( to .{0,100})? failed|timeout acquiring a connection|pool timed out|ConnectionNotEstablished|ConnectionBad/,
  /\b(database|postgres(ql)?|db)( server)?( is)? (unreachable|unavailable|not (reachable|available))/
), MISSING = anyOf(
  /\b(3D000|P1003|invalid_?catalog_?name\w*|NoDatabaseError)\b/,
  /database (\S{1,100} )?does ?n[o']t exist|could not find your database|unknown database/
), REASONS = { "database-down": UNREACHABLE, "database-missing": MISSING };

export {
  SITUATIONS,
  REASONS
};
