export interface Frame {
  stream: 'stdout' | 'stderr';
  data: Buffer;
}

const HEADER = 8;

/** Splits the engine's multiplexed output, and yields together the frames that arrived together. */
export async function* readFrames(chunks: AsyncIterable<Buffer>): AsyncGenerator<Frame[]> {
  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    rest = rest.length ? Buffer.concat([rest, chunk]) : chunk;
    const frames: Frame[] = [];
    let offset = 0;
    while (offset + HEADER <= rest.length) {
      const end = offset + HEADER + rest.readUInt32BE(offset + 4);
      if (end > rest.length) break;
      frames.push({ stream: rest[offset] === 2 ? 'stderr' : 'stdout', data: rest.subarray(offset + HEADER, end) });
      offset = end;
    }
    rest = rest.subarray(offset);
    if (frames.length) yield frames;
  }
}
