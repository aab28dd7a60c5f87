import { HttpError } from './errors.js';

const COLUMNS = 'id, name, is_default AS "isDefault"';

async function listVehicles(db) {
  const { rows } = await db.query(`SELECT ${COLUMNS} FROM vehicles ORDER BY id`);
  return [200, rows];
}

// A known flaw, pinned by RES-08: another request can come between clearing the old default and adding the new one.
async function createVehicle(db, { body: { name, isDefault = false } }) {
  if (typeof name !== 'string' || typeof isDefault !== 'boolean') {
    throw new HttpError(400, 'name must be a string and isDefault a boolean');
  }
  if (isDefault) await db.query('UPDATE vehicles SET is_default = false WHERE is_default');
  const insert = `INSERT INTO vehicles (name, is_default) VALUES ($1, $2) RETURNING ${COLUMNS}`;
  const { rows } = await db.query(insert, [name, isDefault]);
  return [201, rows[0]];
}

export const vehicleRoutes = [
  ['GET', '/vehicles', listVehicles],
  ['POST', '/vehicles', createVehicle],
];
