// Loaded into a measured Node process, to leave its peak resident memory in a file, in KiB.
const { readFileSync, writeFileSync } = require('node:fs');
const { isMainThread } = require('node:worker_threads');

// On Linux, maxRSS starts from the size of the process that forked this one.
const peak = () =>
  process.platform === 'linux'
    ? readFileSync('/proc/self/status', 'utf8').match(/^VmHWM:\s*(\d+)/m)[1]
    : String(process.resourceUsage().maxRSS);

if (isMainThread) process.on('exit', () => writeFileSync(process.env.BENCH_PEAK_FILE, peak()));
