import { buffer } from "node:stream/consumers";

export async function zipOf(files: Iterable<[string, string | Buffer]>): Promise<Buffer> {
  const zip = new (await import("yazl")).ZipFile();
  for (const [name, content] of files) zip.addBuffer(Buffer.from(content), name, { compress: false });
  zip.end();
  return buffer(zip.outputStream);
}
