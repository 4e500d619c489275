import { ProtocolError, ProtocolErrorCode, type Server } from '@modelcontextprotocol/server';
import type { Prompt } from '../operations/guides/prompt.js';

export function servePrompts(server: Server, prompts: readonly Prompt[]): void {
  server.setRequestHandler('prompts/list', () => ({
    prompts: prompts.map(({ name, description, arguments: required, optional }) => ({
      name,
      description,
      arguments: Object.entries({ ...required, ...optional }).map(([parameter, meaning]) => ({
        name: parameter,
        description: meaning,
        required: parameter in required,
      })),
    })),
  }));
  server.setRequestHandler('prompts/get', ({ params: { name, arguments: given = {} } }) => {
    const prompt = prompts.find((candidate) => candidate.name === name);
    if (!prompt)
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, `No prompt \`${name}\` is offered here.`);
    const missing = Object.keys(prompt.arguments).find((parameter) => !given[parameter]);
    if (missing)
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, `${name}: \`${missing}\` is required.`);
    return {
      description: prompt.description,
      messages: [{ role: 'user', content: { type: 'text', text: prompt.text(given) } }],
    };
  });
}
