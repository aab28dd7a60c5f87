import { createHash } from 'node:crypto';
import { pageAssets } from './html-assets.ts';
import type { Report } from './model.ts';
import { imagesIn, readScreenshot } from './screenshots.ts';
import { escapeMarkup } from './text.ts';
import { headline, type PageData } from './views.ts';

const SCREENSHOT_BYTES = 32 * 1024 * 1024;

function embeddedScreenshots(report: Report, folder: string): PageData['screenshots'] {
  let room = SCREENSHOT_BYTES;
  return [...new Set(imagesIn(report).map(({ path }) => path))].flatMap((path): PageData['screenshots'] => {
    const bytes = room > 0 ? readScreenshot(folder, path) : undefined;
    room -= bytes?.length ?? 0;
    return bytes ? [[path, bytes.toString('base64')]] : [];
  });
}

function allow(source: string): string {
  return `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
}

/** One file that needs nothing else. Its policy lets only our own script run, and lets nothing reach a network. */
export async function drawHtml(report: Report, folder: string): Promise<string> {
  const { script, style } = await pageAssets();
  const data: PageData = { report, screenshots: embeddedScreenshots(report, folder) };
  const policy = `default-src 'none'; base-uri 'none'; img-src data:; script-src ${allow(script)}; style-src ${allow(style)}`;
  const title = escapeMarkup(headline(report));
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · acceptance</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<noscript><h1>${title}</h1><p>This page needs JavaScript. summary.md, beside it, does not.</p></noscript>
<script type="application/json" id="data">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script>${script}</script>
</body>
</html>
`;
}
