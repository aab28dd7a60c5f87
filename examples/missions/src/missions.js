import { HttpError } from './errors.js';

async function selectIds(db, sql, ...params) {
  const { rows } = await db.query(sql, params);
  return rows.map((row) => row.id);
}

async function listMissions(db) {
  const { rows } = await db.query('SELECT id, name, vehicle_id AS "vehicleId" FROM missions ORDER BY id');
  return [200, rows];
}

// A known flaw, pinned by RES-01 and RES-02: each delete commits alone, so a failure halfway leaves half of the rows.
async function deleteWaypoints(db, waypoints) {
  const media = await selectIds(db, 'SELECT id FROM media WHERE waypoint_id = ANY($1)', waypoints);
  const annotations = await selectIds(db, 'SELECT id FROM annotations WHERE media_id = ANY($1)', media);
  await db.query('DELETE FROM detection WHERE annotation_id = ANY($1)', [annotations]);
  await db.query('DELETE FROM annotations WHERE id = ANY($1)', [annotations]);
  await db.query('DELETE FROM media WHERE id = ANY($1)', [media]);
  await db.query('DELETE FROM waypoints WHERE id = ANY($1)', [waypoints]);
}

async function deleteMission(db, { ids: [mission] }) {
  const found = await selectIds(db, 'SELECT id FROM missions WHERE id = $1', mission);
  if (found.length === 0) throw new HttpError(404, 'No such mission');
  await db.query('DELETE FROM map_objects WHERE mission_id = $1', [mission]);
  await deleteWaypoints(db, await selectIds(db, 'SELECT id FROM waypoints WHERE mission_id = $1', mission));
  await db.query('DELETE FROM missions WHERE id = $1', [mission]);
  return [204];
}

async function deleteWaypoint(db, { ids: [mission, waypoint] }) {
  const found = await selectIds(db, 'SELECT id FROM waypoints WHERE mission_id = $1 AND id = $2', mission, waypoint);
  if (found.length === 0) throw new HttpError(404, 'No such waypoint');
  await deleteWaypoints(db, found);
  return [204];
}

export const missionRoutes = [
  ['GET', '/missions', listMissions],
  ['DELETE', '/missions/:id', deleteMission],
  ['DELETE', '/missions/:id/waypoints/:id', deleteWaypoint],
];
