/** The usual name of a starter's file, by its language. */
export const STARTER_FILES = {
  python: 'bot.py',
  javascript: 'bot.mjs',
  java: 'Bot.java',
  cpp: 'bot.cpp',
} as const;

export type StarterLanguage = keyof typeof STARTER_FILES;

const FILES = import.meta.glob<string>(['./starters/*', '../games/*/starters/*'], {
  query: '?raw',
  import: 'default',
});

/** The lines by which a Python file speaks the protocol. The workshop calls its functions instead. */
const PYTHON_MAIN = `

# These lines connect the functions above to Octet. There is no need to change them.
if __name__ == "__main__":
    import json, sys

    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "start" and "start" in globals():
            start(message)
        elif message["type"] == "end" and "end" in globals():
            end(message["result"])
        elif message["type"] == "turn":
            answer = turn(message["view"], message["legal"])
            if not (isinstance(answer, dict) and "action" in answer):
                answer = {"action": answer}
            print(json.dumps(answer), flush=True)
`;

/** A game's own starter, or else one that plays any game at random. */
export function starterOf(game: string, language: StarterLanguage): Promise<string> {
  const file = STARTER_FILES[language];
  return (FILES[`../games/${game}/starters/${file}`] ?? FILES[`./starters/${file}`]!)();
}

/** The lines that Python code lacks to be a program, if it has only the bot's functions. */
export function pythonMainFor(code: string): string {
  return /^def turn\b/m.test(code) && !/\bstdin\b|\binput\(/.test(code.replaceAll(/#.*/g, ''))
    ? PYTHON_MAIN
    : '';
}

/** Makes a bot's code a whole program, which any Python can run. */
export function programOf(language: StarterLanguage, code: string): string {
  const main = language === 'python' ? pythonMainFor(code) : '';
  return main ? `${code.trimEnd()}\n${main}` : code;
}
