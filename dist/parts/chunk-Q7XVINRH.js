import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  identifier
} from "./chunk-LYUQJYXJ.js";

// src/database/destroy.ts
async function destroyDatabase(database, beside, signal) {
  await database.disconnect(), await beside.query(`drop database if exists ${identifier(database.name)} with (force)`, void 0, signal);
}

export {
  destroyDatabase
};
