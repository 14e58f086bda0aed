// Blanks, comments, names, numbers and strings.
#include "generator/il/text/lexer.h"

#include "generator/il/module.h"
#include "generator/il/text/keywords.h"
#include "generator/il/text/limits.h"

#include <boost/locale/utf.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace jitquake::il::text {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
/// IL copied from a web page is often indented with it.
constexpr std::string_view noBreakSpace = "\xC2\xA0";
constexpr std::string_view symbols = "{}()[]<>,:;=*&+-/!";

bool isDigit(char each) { return each >= '0' && each <= '9'; }
bool isOctal(char each) { return each >= '0' && each <= '7'; }
bool isAscii(char each) { return static_cast<std::uint8_t>(each) < 0x80; }
bool isLineEnd(char each) { return each == '\n' || each == '\r'; }
bool isLetter(char each) { return (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z'); }

bool startsWord(char each) {
    return isLetter(each) || each == '_' || each == '$' || each == '@' || each == '`' ||
           each == '?' || each == '#' || !isAscii(each);
}

/// Takes what follows a backslash off `rest`.
void unescape(std::string_view& rest, std::string& text) {
    if (rest.size() >= 3 && std::ranges::all_of(rest.substr(0, 3), isOctal)) {
        text += static_cast<char>((rest[0] - '0') * 64 + (rest[1] - '0') * 8 + (rest[2] - '0'));
        rest.remove_prefix(3);
    } else if (isLineEnd(rest.front())) {
        rest.remove_prefix(rest.find_first_not_of(" \t\r\n"));
    } else {
        using namespace std::string_view_literals;
        const std::size_t index = "abfnrtv0"sv.find(rest.front());
        text += index == std::string_view::npos ? rest.front() : "\a\b\f\n\r\t\v\0"sv[index];
        rest.remove_prefix(1);
    }
}

} // namespace

Lexer::Lexer(std::string_view source, std::string_view fileName)
    : source_(source.substr(source.starts_with(byteOrderMark) ? byteOrderMark.size() : 0)),
      fileName_(fileName) {
    if (source_.size() > maxTextBytes) {
        fail(0, fmt::format("the text is over {} MiB", maxTextBytes >> 20));
    }
    if (has(0, "\xFF\xFE") || has(0, "\xFE\xFF") || source_.substr(0, 2).contains('\0')) {
        fail(0, "the text is in UTF-16 or UTF-32, or is no text; save it as UTF-8");
    }
}

void Lexer::fail(std::size_t position, std::string_view cause) const {
    std::size_t line = 1;
    std::size_t column = 1;
    for (std::size_t index = 0; index < position; ++index) {
        if (at(index) == '\n' || (at(index) == '\r' && at(index + 1) != '\n')) {
            ++line;
            column = 1;
        } else if (!boost::locale::utf::utf_traits<char>::is_trail(at(index))) {
            ++column;
        }
    }
    throw FormatError(fmt::format("{}:{}:{}: {}", fileName_, line, column, cause));
}

std::size_t Lexer::skipBlanks(std::size_t position) const {
    for (;;) {
        const char next = at(position);
        if (next == ' ' || (next >= '\t' && next <= '\r')) {
            ++position;
        } else if (next != '/' && isAscii(next)) {
            return position;
        } else if (has(position, extensionMark)) {
            position += extensionMark.size();
        } else if (has(position, "//")) {
            position = std::find_if(source_.begin() + position, source_.end(), isLineEnd) -
                       source_.begin();
        } else if (has(position, "/*")) {
            const std::size_t end = source_.find("*/", position + 2);
            if (end == std::string_view::npos) {
                fail(position, "this comment is never closed");
            }
            position = end + 2;
        } else if (has(position, noBreakSpace)) {
            position += noBreakSpace.size();
        } else {
            break;
        }
    }
    return position;
}

std::size_t Lexer::skipCharacter(std::size_t position) const {
    namespace utf = boost::locale::utf;
    auto next = source_.begin() + position;
    if (!utf::is_valid_codepoint(utf::utf_traits<char>::decode(next, source_.end()))) {
        fail(position, "the text is not UTF-8 here; save it as UTF-8");
    }
    return next - source_.begin();
}

std::size_t Lexer::skipQuoted(std::size_t start) const {
    std::size_t position = start + 1;
    while (at(position) != at(start)) {
        const bool isEscape = at(position) == '\\';
        if (position + (isEscape ? 1 : 0) >= source_.size() || isLineEnd(at(position))) {
            fail(start, "this quote is not closed on its line");
        }
        if (isEscape) {
            position += has(position + 1, "\r\n") ? 2 : 1;
        }
        position = skipCharacter(position);
    }
    return position + 1;
}

std::size_t Lexer::skipName(std::size_t position) const {
    for (;; ++position) {
        if (at(position) == '\'') {
            position = skipQuoted(position);
        } else {
            while (startsWord(at(position)) || isDigit(at(position))) {
                if (has(position, noBreakSpace)) {
                    return position;
                }
                position = isAscii(at(position)) ? position + 1 : skipCharacter(position);
            }
        }
        if (at(position) != '.' || at(position + 1) == '.') {
            return position;
        }
    }
}

/// Takes in all that could belong to a number; whoever reads its value judges it.
std::size_t Lexer::skipNumber(std::size_t position) const {
    for (++position;; ++position) {
        const char next = at(position);
        const bool isExponentSign =
            (next == '+' || next == '-') && (at(position - 1) == 'e' || at(position - 1) == 'E');
        const bool isPoint = next == '.' && at(position + 1) != '.';
        if (!isDigit(next) && !isLetter(next) && !isExponentSign && !isPoint) {
            return position;
        }
    }
}

Token Lexer::tokenFrom(std::size_t position) const {
    const std::size_t start = skipBlanks(position);
    const auto upTo = [&](Lexeme kind, std::size_t end) {
        return Token{kind, source_.substr(start, end - start), start};
    };
    const char first = at(start);
    if (start == source_.size()) {
        return upTo(Lexeme::End, start);
    }
    if (isDigit(first) || ((first == '-' || first == '.') && isDigit(at(start + 1)))) {
        return upTo(Lexeme::Number, skipNumber(start));
    }
    if (has(start, "...") || has(start, "::")) {
        return upTo(Lexeme::Symbol, start + (first == '.' ? 3 : 2));
    }
    if (startsWord(first) || first == '\'' || (first == '.' && startsWord(at(start + 1)))) {
        return upTo(Lexeme::Name, skipName(start));
    }
    if (first == '"') {
        return upTo(Lexeme::String, skipQuoted(start));
    }
    if (!symbols.contains(first)) {
        fail(start, first > ' ' && first <= '~'
                        ? fmt::format("unexpected character '{}'", first)
                        : fmt::format("unexpected control character 0x{:02X}", int{first}));
    }
    return upTo(Lexeme::Symbol, start + 1);
}

std::size_t Lexer::readBytes(std::size_t position, Bytes& bytes) const {
    for (;;) {
        position = skipBlanks(position);
        const std::string_view digits = source_.substr(position, 2);
        std::uint8_t byte = 0;
        const auto [end, error] =
            std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16);
        if (error != std::errc()) {
            return position;
        }
        bytes.push_back(byte);
        position += end - digits.data();
    }
}

DottedName unquote(std::string_view written) {
    DottedName name;
    char openQuote = 0;
    while (!written.empty()) {
        const char next = written.front();
        written.remove_prefix(1);
        if (openQuote == 0 && (next == '\'' || next == '"')) {
            openQuote = next;
        } else if (openQuote != 0 && next == openQuote) {
            openQuote = 0;
        } else if (next == '\\') {
            unescape(written, name.text);
        } else {
            name.lastJoint = openQuote == 0 && next == '.' ? name.text.size() : name.lastJoint;
            name.text += next;
        }
    }
    return name;
}

} // namespace jitquake::il::text
