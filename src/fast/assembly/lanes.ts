/** Writes a vector's four words to four outputs that lie `stride` bytes apart. */
export function storeLanes(at: usize, stride: usize, words: v128): void {
  store<i32>(at, i32x4.extract_lane(words, 0));
  store<i32>(at + stride, i32x4.extract_lane(words, 1));
  store<i32>(at + 2 * stride, i32x4.extract_lane(words, 2));
  store<i32>(at + 3 * stride, i32x4.extract_lane(words, 3));
}
