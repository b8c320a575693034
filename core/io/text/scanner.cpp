#include "core/io/text/scanner.h"

#include "core/base/limits.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace marey {

namespace {

/// Parses the plain decimals that fill motion files, in half the time of std::from_chars and to the same
/// value: up to 15 digits and their power of ten are both exact, so one division rounds correctly.
std::from_chars_result parsePlainDecimal(const char* first, const char* last, double& value) {
    static constexpr std::array<double, 16> powersOfTen{1,   1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                        1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
    const bool negative = *first == '-';
    const char* next = first + (negative ? 1 : 0);
    std::uint64_t digits = 0;
    const auto readDigits = [&] {
        const char* start = next;
        for (; next != last && *next >= '0' && *next <= '9'; ++next)
            digits = digits * 10 + (*next - '0');
        return next - start;
    };
    const std::ptrdiff_t whole = readDigits();
    next += next != last && *next == '.' ? 1 : 0;
    const std::ptrdiff_t places = readDigits();
    if (whole + places == 0 || whole + places > 15 || (next != last && (*next == 'e' || *next == 'E')))
        return std::from_chars(first, last, value);
    value = static_cast<double>(static_cast<std::int64_t>(digits)) / powersOfTen[places] * (negative ? -1 : 1);
    return {next, std::errc()};
}

} // namespace

bool sameWord(std::string_view a, std::string_view b) {
    return a.size() == b.size() && (a.empty() || QByteArrayView(a).compare(b, Qt::CaseInsensitive) == 0);
}

std::optional<double> parseNumber(std::string_view word) {
    if (word.starts_with('+') && !word.starts_with("+-"))
        word.remove_prefix(1);
    double value = 0;
    const auto [end, status] = std::from_chars(word.data(), word.data() + word.size(), value);
    return status == std::errc() && end == word.data() + word.size() && std::isfinite(value) ? std::optional(value)
                                                                                             : std::nullopt;
}

QString quotedWord(std::string_view word) {
    constexpr std::size_t longest = 40;
    return "“" + toQString(word.substr(0, longest)) + (word.size() > longest ? "…”" : "”");
}

Scanner::Scanner(std::string_view text, QString file, Syntax syntax) : text_(text), file_(std::move(file)) {
    const auto mark = [&](std::string_view characters, CharClass type) {
        for (const char character : characters)
            classes_[static_cast<unsigned char>(character)] = type;
    };
    mark(" \t\f\v\x1a", CharClass::Space);
    mark(syntax.separators, CharClass::Space);
    mark(syntax.punctuation, CharClass::Punctuation);
    mark(syntax.hashComments ? "\r\n#" : "\r\n", CharClass::LineEnd);
}

bool Scanner::nextLine() {
    do {
        if (line_ > 0) {
            const std::size_t end = text_.find_first_of("\r\n", position_);
            if (end == std::string_view::npos || text_.find_first_not_of("\r\n", end) == std::string_view::npos) {
                position_ = text_.size();
                return false;
            }
            position_ = end + (text_.substr(end, 2) == "\r\n" ? 2 : 1);
        }
        ++line_;
    } while (classAt(wordStart()) == CharClass::LineEnd);
    return true;
}

bool Scanner::onLastLine() const {
    return !Scanner(*this).nextLine();
}

std::size_t Scanner::wordStart() const {
    std::size_t start = position_;
    while (classAt(start) == CharClass::Space)
        ++start;
    return start;
}

std::size_t Scanner::wordEnd(std::size_t start) const {
    if (classAt(start) == CharClass::Punctuation)
        return start + 1;
    while (classAt(start) == CharClass::Word)
        ++start;
    return start;
}

std::string_view Scanner::peek() const {
    const std::size_t start = wordStart();
    return text_.substr(start, wordEnd(start) - start);
}

std::string_view Scanner::word() {
    const std::size_t start = wordStart();
    position_ = wordEnd(start);
    return text_.substr(start, position_ - start);
}

std::string_view Scanner::wordAcrossLines() {
    if ((line_ == 0 || peek().empty()) && !nextLine())
        return {};
    return word();
}

std::string_view Scanner::restOfLine(char stop) {
    const std::size_t start = wordStart();
    std::size_t end = start;
    for (position_ = start; classAt(position_) != CharClass::LineEnd && text_[position_] != stop; ++position_)
        if (classAt(position_) != CharClass::Space)
            end = position_ + 1;
    return text_.substr(start, end - start);
}

std::optional<int> Scanner::longestName(std::string_view first, const Names& names) {
    std::optional<int> longest;
    std::size_t end = position_;
    for (std::string_view last = first; !last.empty(); last = word()) {
        const QString name = toQString({first.begin(), last.end()}).toCaseFolded();
        auto next = names.lower_bound(name);
        if (next != names.end() && next->first == name) {
            longest = (next++)->second;
            end = position_;
        }
        if (next == names.end() || !next->first.startsWith(name))
            break;
    }
    position_ = end;
    return longest;
}

double Scanner::number(const QString& what) {
    const std::string_view found = word();
    if (found.empty())
        fail(Tr::tr("A number is missing from %1.").arg(what));
    return toNumber(found);
}

int Scanner::appendNumbers(std::vector<double>& numbers) {
    int count = 0;
    for (position_ = wordStart(); classAt(position_) != CharClass::LineEnd; position_ = wordStart(), ++count) {
        // Nearly every word is a plain number, which is parsed here without first looking for its end.
        double value = 0;
        const auto [end, status] = parsePlainDecimal(text_.data() + position_, text_.data() + text_.size(), value);
        const auto after = static_cast<std::size_t>(end - text_.data());
        if (status == std::errc() && classAt(after) != CharClass::Word && std::abs(value) <= limits::magnitude)
            position_ = after;
        else if (const std::string_view odd = word();
                 position_ == text_.size() && !parseNumber(odd) && parseNumber(std::string(odd) + '0'))
            break;
        else
            value = toNumber(odd);
        numbers.push_back(value);
    }
    return count;
}

double Scanner::toNumber(std::string_view word) const {
    const std::optional<double> value = parseNumber(word);
    if (value && std::abs(*value) <= limits::magnitude)
        return *value;
    if (value)
        fail(Tr::tr("%1 is larger than the limit of %2.").arg(quotedWord(word)).arg(limits::magnitude));
    if (word.find(',') != std::string_view::npos)
        fail(Tr::tr("%1 is not a number: this format needs decimal points, not commas.").arg(quotedWord(word)));
    const std::size_t sign = word.find_last_of("+-");
    if (sign != std::string_view::npos && parseNumber(word.substr(0, sign)) && parseNumber(word.substr(sign)))
        fail(Tr::tr("%1 is two numbers run together; put a space between them.").arg(quotedWord(word)));
    fail(Tr::tr("%1 is not a number.").arg(quotedWord(word)));
}

void Scanner::fail(const QString& cause) const {
    throw Error(cause, file_, line_);
}

QString Scanner::warning(const QString& cause) const {
    return Error(cause, file_, line_).message();
}

} // namespace marey
