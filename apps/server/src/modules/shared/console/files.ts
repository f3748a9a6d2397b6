/** A file in a procedure's reply, which is JSON. */
export interface SentFile {
  name: string;
  type: string;
  base64: string;
}

export async function sentFile(file: File): Promise<SentFile> {
  return {
    name: file.name,
    type: file.type,
    base64: Buffer.from(await file.arrayBuffer()).toString('base64'),
  };
}
