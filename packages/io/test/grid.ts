/** A context as plain data, with 1, 0 and null for its cells. */
export function gridOf(context) {
  const { objects, attributes } = context;
  const cellOf = (incidence) => (incidence === null ? null : Number(incidence));
  const rows = objects.map((object) => attributes.map((attribute) => cellOf(context.incidence(object, attribute))));
  return { objects, attributes, rows };
}
