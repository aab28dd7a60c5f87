// `node --test`, except that the files start in the order given; the command line would sort them by name.
import { run } from 'node:test';
import { spec } from 'node:test/reporters';

const [concurrency, ...files] = process.argv.slice(2);

run({ files, concurrency: Number(concurrency) })
  .on('test:fail', ({ todo }) => {
    if (!todo) process.exitCode = 1;
  })
  .compose(new spec())
  .pipe(process.stdout);
