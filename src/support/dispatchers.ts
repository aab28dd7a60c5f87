// undici's entry also loads fetch, WebSockets, caches and mocks, which take longer than many a whole command.
import request from 'undici/lib/api/api-request.js';
import Agent from 'undici/lib/dispatcher/agent.js';
import Pool from 'undici/lib/dispatcher/pool.js';

for (const { prototype } of [Agent, Pool]) prototype.request = request;

export { Agent, Pool };
