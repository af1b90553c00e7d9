// A correct server. Its code is in another file, which you may prefer not to
// read until you have tried the exercise.
import './working-server.ts';
