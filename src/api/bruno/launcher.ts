/**
 * Node's arguments that start Bruno's script once its sandbox has loaded. Bruno does not wait for that itself, so on a
 * busy machine the assertions of a quick first request fail although the reply is right.
 */
export const LAUNCHER = [
  '--eval',
  `const script = require('node:fs').realpathSync(process.argv[1]);
  const load = require('node:module').createRequire(script);
  (async () => load('@usebruno/js/src/sandbox/quickjs').loader())().catch(() => {}).then(() => load(script));`,
  '--',
];
