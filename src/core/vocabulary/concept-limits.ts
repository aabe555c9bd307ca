/** Of a new concept. Longer keywords are titles or lists. */
export const MAX_LABEL_LENGTH = 120;

/** A definition is a sentence or two. Its source has the same limit. */
export const MAX_DEFINITION_LENGTH = 2000;
