// Keywords, names and literals.
#include "generator/il/text/cursor.h"

#include "generator/il/text/limits.h"
#include "generator/il/text/scalars.h"
#include "generator/il/text/spelling.h"

#include <boost/locale/encoding_utf.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>

namespace jitquake::il::text {
namespace {

/// Parts of ILAsm that we know of and do not read.
constexpr std::array<std::string_view, 15> unsupported{
    ".emitbyte", ".typedef",    ".vtfixup", ".vtable",  ".vtentry",
    ".export",   ".permission", "mdtoken",  "#define",  "#undef",
    "#ifdef",    "#ifndef",     "#else",    "#include", "#endif"};

bool isHex(std::string_view digits) { return digits.starts_with("0x") || digits.starts_with("0X"); }

} // namespace

std::string cited(std::string_view text) {
    constexpr std::size_t longest = 200;
    return quote(text.substr(0, longest), '\'') + (text.size() > longest ? "..." : "");
}

void Cursor::failExpecting(std::string_view what) const {
    if (std::ranges::contains(unsupported, token_.text)) {
        fail(fmt::format("{} is not supported", cited(token_.text)));
    }
    fail(fmt::format("expected {}, found {}", what,
                     at(Lexeme::End) ? "the end of the file" : cited(token_.text)));
}

void Cursor::checkDepth(std::size_t depth) const {
    if (depth > maxNesting) {
        fail(fmt::format("this nests over {} deep", maxNesting));
    }
}

bool Cursor::accept(std::string_view phrase) {
    Token next = token_;
    while (next.kind != Lexeme::End && phrase.starts_with(next.text)) {
        phrase.remove_prefix(next.text.size());
        if (next.kind == Lexeme::Name && !phrase.empty() &&
            !std::string_view(" :](").contains(phrase.front())) {
            return false;
        }
        next = lexer_.tokenFrom(next.end());
        if (phrase.empty()) {
            token_ = next;
            return true;
        }
        phrase.remove_prefix(phrase.front() == ' ' ? 1 : 0);
    }
    return false;
}

void Cursor::expect(std::string_view phrase) {
    if (!accept(phrase)) {
        failExpecting(cited(phrase));
    }
}

const Keyword* Cursor::acceptKeyword(Keywords table) {
    for (const Keyword& keyword : table) {
        if (token_.text.starts_with(keyword.phrase.front()) && accept(keyword.phrase)) {
            return &keyword;
        }
    }
    return nullptr;
}

std::uint32_t Cursor::flags(Keywords table, std::uint32_t flags, std::string_view fallback) {
    for (;;) {
        if (const Keyword* keyword = acceptKeyword(table)) {
            flags = (flags & ~keyword->mask) | keyword->value;
        } else if (at(fallback) && following().text == "(") {
            advance();
            advance();
            flags |= static_cast<std::uint32_t>(bits(4));
            expect(")");
        } else {
            return flags;
        }
    }
}

bool Cursor::acceptRemark() {
    if (accept(".line") || accept("#line") || accept(".language")) {
        while (at(Lexeme::Number) || at(Lexeme::String) || at(",") || at(":") ||
               (token_.text.starts_with('\'') && following().text != ":")) {
            advance();
        }
        return true;
    }
    return accept(";");
}

DottedName Cursor::dottedName(std::string_view what) {
    if (!at(Lexeme::Name) || (token_.text.starts_with('.') && !at(".ctor") && !at(".cctor"))) {
        failExpecting(what);
    }
    DottedName result = unquote(token_.text);
    if (result.text.contains('\0')) {
        fail("a name cannot hold a zero character");
    }
    advance();
    return result;
}

std::string Cursor::string() {
    std::string text;
    do {
        if (!at(Lexeme::String)) {
            failExpecting("a string");
        }
        text += unquote(token_.text).text;
        advance();
    } while (accept("+"));
    return text;
}

std::u16string Cursor::wideString() {
    if (accept("bytearray")) {
        return stringFrom(bytes());
    }
    namespace conv = boost::locale::conv;
    const std::size_t start = position();
    try {
        return conv::utf_to_utf<char16_t>(string(), conv::stop);
    } catch (const conv::conversion_error&) {
        failAt(start, "this string's escapes do not spell UTF-8");
    }
}

Bytes Cursor::bytes(std::string_view open, std::string_view close) {
    if (!at(open)) {
        failExpecting(cited(open));
    }
    Bytes result;
    token_ = lexer_.tokenFrom(lexer_.readBytes(token_.end(), result));
    if (!accept(close)) {
        failExpecting("a hex byte or " + cited(close));
    }
    return result;
}

Cursor::Magnitude Cursor::magnitude() const {
    Magnitude result{.isNegative = token_.text.starts_with('-')};
    const std::string_view written = token_.text.substr(result.isNegative ? 1 : 0);
    const std::string_view digits = written.substr(isHex(written) ? 2 : 0);
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(),
                                              result.value, isHex(written) ? 16 : 10);
    if (!at(Lexeme::Number) || end != digits.data() + digits.size() ||
        error == std::errc::invalid_argument) {
        failExpecting("an integer");
    }
    if (error != std::errc()) {
        fail(cited(token_.text) + " does not fit in 64 bits");
    }
    if (!isHex(written) && written.starts_with('0') && result.value > 7) {
        fail(cited(token_.text) +
             " is octal to Microsoft's assembler and decimal to Mono's; drop the leading zero");
    }
    return result;
}

std::int64_t Cursor::integer(std::int64_t lowest, std::int64_t highest) {
    const auto [value, isNegative] = magnitude();
    const auto result = static_cast<std::int64_t>(isNegative ? 0 - value : value);
    if ((result < 0) != (isNegative && value != 0) || result < lowest || result > highest) {
        fail(fmt::format("{} is not between {} and {}", cited(token_.text), lowest, highest));
    }
    advance();
    return result;
}

std::int64_t Cursor::bits(std::size_t size) {
    const auto [value, isNegative] = magnitude();
    const std::size_t spare = 64 - 8 * size;
    const std::uint64_t highest = ~std::uint64_t{0} >> spare;
    if (value > (isNegative ? highest / 2 + 1 : highest)) {
        fail(fmt::format("{} does not fit in {} bits", cited(token_.text), 8 * size));
    }
    advance();
    return static_cast<std::int64_t>((isNegative ? 0 - value : value) << spare) >> spare;
}

std::uint64_t Cursor::floatBits(std::size_t size) {
    double value = 0;
    const std::string_view text = token_.text;
    if (isHex(text)) {
        value = static_cast<double>(bits(8));
    } else {
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (end != text.data() + text.size() || error != std::errc()) {
            failExpecting("a number that a float64 can hold");
        }
        advance();
    }
    return size == sizeof(float) ? std::bit_cast<std::uint32_t>(static_cast<float>(value))
                                 : std::bit_cast<std::uint64_t>(value);
}

} // namespace jitquake::il::text
