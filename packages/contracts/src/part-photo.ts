/** A part's photo is an upload's id, the address of an image on another site, or empty. */
export function isUploadedPhoto(photo: string): boolean {
  return /^[0-9a-f]{32}$/.test(photo);
}
