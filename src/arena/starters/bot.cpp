// A bot for Octet. It reads one message from each line of its input, and answers every turn.
// Whatever you print to std::cerr is kept as the bot's log.
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <string>
#include <vector>

// Just enough of a reader for Octet's JSON. There is no need to change it.
struct Json {
    std::string source, key;
    std::vector<Json> items;

    explicit Json(const char *from) {
        const char *at = from + 1;
        if (*from == '"') {
            while (*at != '"') at += *at == '\\' ? 2 : 1;
            at++;
        } else if (*from == '[' || *from == '{') {
            for (std::string name; !std::strchr("]}", *at);) {
                Json part(at);
                at += part.source.size();
                part.key = name;
                if (*at == ':') name = part.text();
                else items.push_back(part);
                if (std::strchr(",:", *at)) at++;
            }
            at++;
        } else {
            at += std::strcspn(at, ",]}");
        }
        source.assign(from, at);
    }

    const Json &operator[](int index) const { return items.at(index); }
    const Json &operator[](const std::string &name) const {
        for (const Json &item : items)
            if (item.key == name) return item;
        std::cerr << "There is no field " << name << std::endl;
        std::exit(1);
    }
    double number() const { return std::stod(source); }
    std::string text() const { return source.substr(1, source.size() - 2); }
};

// Called for each move. `view` is the position, and `legal` lists the actions open to you.
Json turn(const Json &view, const std::vector<Json> &legal) {
    // Read the view like this: view["width"].number()
    return legal[std::rand() % legal.size()];
}

int main() {
    std::ios::sync_with_stdio(false);
    for (std::string line; std::getline(std::cin, line);) {
        Json message(line.c_str());
        std::string type = message["type"].text();
        if (type == "start") std::srand(message["seed"].number());
        if (type == "turn") {
            Json action = turn(message["view"], message["legal"].items);
            // std::endl sends the line at once.
            std::cout << "{\"action\":" << action.source << "}" << std::endl;
        }
    }
}
