#include "core/io/text/number_list.h"

#include "core/io/text/files.h"
#include "core/io/text/scanner.h"

namespace marey {

NumberList parseNumberList(std::string_view text, const QString& file) {
    Scanner scanner(text, file, {.separators = ",;\"", .hashComments = true});
    NumberList list{file};
    for (bool first = true; scanner.nextLine(); first = false) {
        if (first && toQString(scanner.peek()).front().isLetter())
            continue;
        for (std::string_view word = scanner.word(); !word.empty(); word = scanner.word()) {
            const double value = scanner.toNumber(word);
            if (value != std::floor(value))
                scanner.fail(Tr::tr("%1 is not a whole number.").arg(quotedWord(word)));
            list.entries.push_back({roundToInt(value), scanner.line()});
        }
    }
    return list;
}

NumberList readNumberList(const QString& path) {
    return parseNumberList(viewOf(readTextFile(path)), path);
}

} // namespace marey
