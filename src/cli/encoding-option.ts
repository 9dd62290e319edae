import { InvalidArgumentError, Option } from 'commander';
import { decodeText } from '../engine/encoding.ts';
import { messages } from './output.ts';

function parseEncoding(text: string): string {
  try {
    decodeText(new Uint8Array(), text);
  } catch {
    throw new InvalidArgumentError(messages.text('not-an-encoding'));
  }
  return text;
}

export function encodingOption(): Option {
  return new Option('--encoding <name>', messages.text('option-encoding')).argParser(parseEncoding);
}
