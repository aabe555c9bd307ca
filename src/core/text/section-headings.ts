// The headings of the parts of a paper that say nothing of its subject.

export const REFERENCES =
  /^(?:[\dIVX]+[.)]?\s*)?(references?(?: cited| list| and notes)?|(?:selected )?bibliograph(?:y|ie)|(?:literature|works) cited|literature|r[ée]f[ée]rences(?: bibliographiques)?|refer[eê]ncias(?: bibliogr[áa]ficas)?|bibliograf[ií]a|literatura citada|literatur(?:verzeichnis)?|(?:قائمة )?المراجع|参考文献|(?:список )?литератур[аы])\s?[:.]?$/iu;

/** Alone on its line, or running into its paragraph. */
export const ACKNOWLEDGEMENTS =
  /^(?:[\dIVX]+[.)]?\s*)?(acknowledge?ments?|funding|remerciements|agradecim(?:ie|e)ntos|danksagung|ringraziamenti|شكر وتقدير|致谢|благодарности)\s?(?:[:.–—]|$)/iu;
