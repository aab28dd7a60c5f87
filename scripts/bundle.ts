// Writes dist/ and every generated file. `.ci/run` fails when this changes anything that is committed.
export {};
