export const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;

export const WHY_UNAVAILABLE = {
  'plain-http':
    'This page came over plain HTTP, and a browser saves a site for offline use only over HTTPS or on localhost. The course works here for as long as you can reach the server.',
  browser:
    'This browser does not let the site keep a copy. A private window or blocked site data is the usual cause.',
};

export const WHY_FAILED = {
  start: 'The save could not begin. Check your connection, and try again.',
  download:
    'The save stopped, because a file did not arrive intact. Check your connection, and save again: it carries on from where it was.',
  storage: 'The save stopped, because the browser is out of space. Free some, and save again.',
  unknown:
    'Part of the copy is missing: a save was interrupted, or the browser cleared some files. Save again to fetch the rest.',
};
