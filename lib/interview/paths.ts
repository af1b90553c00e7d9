export const questionPath = (slug: string) => `/interview/questions/${slug}`;
