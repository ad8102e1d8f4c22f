export { CHACHA_KEY, chachaFour, KEYSTREAM } from "./chacha";
export { DIGESTS, hashFour, KEY, MESSAGE, setKey, setMessage } from "./sha256";
