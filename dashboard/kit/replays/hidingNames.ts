/** Taken from here, since a form's fields may hide the form's own. */
const { getAttribute, matches, removeAttribute } = Element.prototype

/** In a rebuilt page, `<img name="head">` would hide `document.head` from us. Such a name draws nothing, so it goes. */
export function removeHidingName(node: object): void {
  if (!('matches' in node) || !matches.call(node, ':is(img, form, embed, object, iframe)[name]')) return
  if (getAttribute.call(node, 'name')! in Document.prototype) removeAttribute.call(node, 'name')
}
