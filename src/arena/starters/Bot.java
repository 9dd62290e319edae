// A bot for Octet. It reads one message from each line of its input, and answers every turn.
// Whatever you print to System.err is kept as the bot's log.
import java.io.*;
import java.util.*;

public class Bot {
    static Random random = new Random();

    /** Called for each move. `view` is the position, and `legal` lists the actions open to you. */
    static Json turn(Json view, List<Json> legal) {
        // Read the view like this: view.get("width").number()
        return legal.get(random.nextInt(legal.size()));
    }

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = input.readLine()) != null; ) {
            Json message = new Json(line, 0);
            String type = message.get("type").text();
            if (type.equals("start")) random = new Random((long) message.get("seed").number());
            if (type.equals("turn")) {
                Json action = turn(message.get("view"), message.get("legal").items);
                System.out.println("{\"action\":" + action + "}");
            }
        }
    }

    /** Just enough of a reader for Octet's JSON. There is no need to change it. */
    static class Json {
        final List<Json> items = new ArrayList<>();
        final Map<String, Json> fields = new HashMap<>();
        final String source;

        Json(String line, int from) {
            int at = from;
            char first = line.charAt(at++);
            if (first == '"') {
                while (line.charAt(at) != '"') at += line.charAt(at) == '\\' ? 2 : 1;
                at++;
            } else if (first == '[' || first == '{') {
                for (Json key = null; "]}".indexOf(line.charAt(at)) < 0; ) {
                    Json part = new Json(line, at);
                    at += part.source.length();
                    if (line.charAt(at) == ':') key = part;
                    else if (key != null) fields.put(key.text(), part);
                    else items.add(part);
                    if (",:".indexOf(line.charAt(at)) >= 0) at++;
                }
                at++;
            } else {
                while (at < line.length() && ",]}".indexOf(line.charAt(at)) < 0) at++;
            }
            source = line.substring(from, at);
        }

        Json get(String name) { return fields.get(name); }
        Json get(int index) { return items.get(index); }
        double number() { return Double.parseDouble(source); }
        String text() { return source.substring(1, source.length() - 1); }
        public String toString() { return source; }
    }
}
