import pg from 'pg';
import { migrate } from './migrate.js';
import { missionRoutes } from './missions.js';
import { createApi } from './server.js';
import { vehicleRoutes } from './vehicles.js';

const { DATABASE_URL, JWT_SECRET, PORT = 8080 } = process.env;

const pool = new pg.Pool({ connectionString: DATABASE_URL, connectionTimeoutMillis: 5000 });
// The pool replaces an idle connection that the server closes; without a listener the process would crash instead.
pool.on('error', (error) => console.warn(`Lost an idle database connection: ${error.message}`));

try {
  if (!JWT_SECRET) throw new Error('JWT_SECRET is not set');
  await migrate(pool);
} catch (error) {
  console.error(`Cannot start: ${error.message}${error.code ? ` (${error.code})` : ''}`);
  process.exit(1);
}

const server = createApi({ routes: [...vehicleRoutes, ...missionRoutes], pool, secret: JWT_SECRET });
server.listen(PORT, () => console.log(`Listening on port ${PORT}`));

process.once('SIGTERM', () => {
  console.log('Shutting down');
  server.close(() => pool.end());
});
