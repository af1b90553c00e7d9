/** Only Firefox's JavaScript has this class. */
export const IS_FIREFOX = 'InternalError' in globalThis;
