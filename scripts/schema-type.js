/** A JSON Schema, as zod writes it, as a TypeScript type. `io` is `input` or `output`: arguments may be read-only. */
export function typeOf(schema, io, indent) {
  const inner = (part) => typeOf(part, io, indent);
  const readonly = io === 'input' ? 'readonly ' : '';
  const choices =
    schema.anyOf ??
    schema.oneOf ??
    (Array.isArray(schema.type) && schema.type.map((type) => ({ ...schema, type })));
  if (choices) return [...new Set(choices.map(inner))].join(' | ');
  if (schema.allOf && !schema.type) return schema.allOf.map((part) => `(${inner(part)})`).join(' & ');
  if ('const' in schema) return JSON.stringify(schema.const);
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(' | ');
  switch (schema.type) {
    case 'integer':
      return 'number';
    case 'array':
      return schema.prefixItems
        ? `${readonly}[${schema.prefixItems.map(inner).join(', ')}]`
        : `${readonly ? 'Readonly' : ''}Array<${inner(schema.items ?? {})}>`;
    case 'object':
      return objectType(schema, io, indent);
    default:
      return schema.type ?? 'unknown';
  }
}

function objectType({ properties = {}, required = [], additionalProperties: rest }, io, indent) {
  const deeper = `${indent}  `;
  const members = Object.entries(properties).map(([name, member]) => {
    const comment = member.description
      ? `${deeper}/** ${member.description.replaceAll('*/', '* /')} */\n`
      : '';
    const key = /^[a-z_]\w*$/i.test(name) ? name : JSON.stringify(name);
    const type = typeOf(member, io, deeper);
    return `${comment}${deeper}${key}${required.includes(name) ? `: ${type}` : `?: ${type} | undefined`};\n`;
  });
  if (members.length === 0) return `Record<string, ${rest ? typeOf(rest, io, indent) : 'never'}>`;
  return `{\n${members.join('')}${rest ? `${deeper}[key: string]: unknown;\n` : ''}${indent}}`;
}
