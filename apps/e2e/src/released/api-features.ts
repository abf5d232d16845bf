/** Words for people, and bounds, which may be widened. */
const FREE_TO_CHANGE = /^(description|summary|info|tags|operationId|required|pattern|(max|min|exclusive).*)$/;

/** Each route, parameter, field and value of an OpenAPI document as a line, whatever their order. */
export function featuresOf(node: unknown, path = ''): string[] {
  if (Array.isArray(node)) return node.flatMap((item) => featuresOf(item, `${path}[${item?.name ?? ''}]`));
  if (typeof node !== 'object' || node === null) return [`${path} = ${node}`];
  const isFieldList = path.endsWith('.properties');
  const kept = Object.entries(node).filter(([key]) => isFieldList || !FREE_TO_CHANGE.test(key));
  return [path, ...kept.flatMap(([key, value]) => featuresOf(value, `${path}.${key}`))];
}
