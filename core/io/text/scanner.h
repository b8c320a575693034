#pragma once

#include "core/base/error.h"

#include <array>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

namespace marey {

/// Compares ASCII letters without regard to case.
bool sameWord(std::string_view a, std::string_view b);

/// A finite number in the C locale's notation, with an optional "+", that is the whole of `word`.
std::optional<double> parseNumber(std::string_view word);

/// Reads text line by line and word by word, and knows where it is. Lines end in LF, CRLF or CR.
/// It refers to the text, which must outlive it.
class Scanner {
public:
    struct Syntax {
        /// Characters that count as spaces, beside space and tab.
        std::string_view separators{};
        /// Characters that are a word by themselves.
        std::string_view punctuation{};
        bool hashComments = false;
    };

    Scanner(std::string_view text, QString file, Syntax syntax);

    /// Moves to the next line that has a word; false at the end of the text.
    bool nextLine();
    /// Whether no line with a word follows this one.
    bool onLastLine() const;

    int line() const { return line_; }

    /// The next word of this line; empty at its end.
    std::string_view word();
    std::string_view peek() const;
    /// The next word, on this line or a later one; empty at the end of the text.
    std::string_view wordAcrossLines();
    /// What is left of the line, trimmed, up to but not including `stop`.
    std::string_view restOfLine(char stop = '\n');

    /// Indices by case-folded name.
    using Names = std::map<QString, int>;
    /// Looks up the word just read, `first`, joined by as many further words as still make a name.
    std::optional<int> longestName(std::string_view first, const Names& names);

    /// The next word as a number. `what` names it in the error if it is missing.
    double number(const QString& what);
    /// Appends the rest of the line as numbers, and returns how many there were. The stump of a number
    /// at the very end of a file that was cut, such as "-" or "1e", does not count.
    int appendNumbers(std::vector<double>& numbers);
    /// Throws an error that says why, if `word` is not a number.
    double toNumber(std::string_view word) const;

    [[noreturn]] void fail(const QString& cause) const;
    /// A warning's text, with the file and this line.
    QString warning(const QString& cause) const;

private:
    enum class CharClass : std::uint8_t { Word, Space, Punctuation, LineEnd };

    CharClass classAt(std::size_t position) const {
        return position < text_.size() ? classes_[static_cast<unsigned char>(text_[position])] : CharClass::LineEnd;
    }

    std::size_t wordStart() const;
    std::size_t wordEnd(std::size_t start) const;

    std::string_view text_;
    QString file_;
    std::array<CharClass, 256> classes_{};
    std::size_t position_ = 0;
    int line_ = 0;
};

/// A word from a file, shortened to fit in a message.
QString quotedWord(std::string_view word);

} // namespace marey
