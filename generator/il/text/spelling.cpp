// Quoting, escaping and the forms of literals that both Microsoft's and Mono's assembler read.
#include "generator/il/text/spelling.h"

#include "generator/il/text/scalars.h"

#include <boost/locale/encoding_utf.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>

namespace jitquake::il::text {
namespace {

/// Leaves out controls, surrogates, and the blocks that hold spaces and marks of direction.
bool isVisible(char32_t code) {
    return (code >= ' ' && code <= '~') || (code >= 0xAE && code < 0x600) ||
           (code >= 0x3001 && code < 0xD800);
}

std::string_view shortEscape(char32_t code) {
    switch (code) {
    case '\n':
        return "\\n";
    case '\r':
        return "\\r";
    case '\t':
        return "\\t";
    case '\\':
        return "\\\\";
    default:
        return {};
    }
}

bool isLetter(char each) {
    return (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z') || each == '_';
}

bool isPlainWord(std::string_view word) {
    const auto continuesWord = [](char each) {
        return isLetter(each) || (each >= '0' && each <= '9') || each == '`';
    };
    return !word.empty() && isLetter(word.front()) && std::ranges::all_of(word, continuesWord) &&
           !isReserved(word);
}

/// Assemblers read a decimal as a float64 and then narrow it. Where that, or the loss of a zero's
/// sign, would change the bits, the bytes are given.
template <class Float, class Bits> std::string spellFloat(Bits bits) {
    const auto value = std::bit_cast<Float>(bits);
    if (bits == 0 || std::isnormal(value)) {
        std::string decimal = fmt::format("{}", value);
        double readBack = 0;
        std::from_chars(decimal.data(), decimal.data() + decimal.size(), readBack);
        if (static_cast<Float>(readBack) == value) {
            return decimal.find_first_of(".e") == std::string::npos ? decimal + ".0" : decimal;
        }
    }
    Bytes bytes;
    appendScalar(bytes, bits, sizeof bits);
    return spellBytes(bytes);
}

std::string spellScalar(TypeKind kind, std::uint64_t bits) {
    switch (kind) {
    case TypeKind::Bool:
        return bits != 0 ? "true" : "false";
    case TypeKind::Int8:
        return std::to_string(static_cast<std::int8_t>(bits));
    case TypeKind::Int16:
        return std::to_string(static_cast<std::int16_t>(bits));
    case TypeKind::Int32:
        return std::to_string(static_cast<std::int32_t>(bits));
    case TypeKind::Int64:
        return std::to_string(static_cast<std::int64_t>(bits));
    default:
        return fmt::format("0x{:0{}X}", bits, 2 * scalarSize(kind));
    }
}

} // namespace

std::string quote(std::string_view text, char quote) {
    std::string result(1, quote);
    for (auto next = text.begin(); next != text.end();) {
        const auto start = next;
        const char32_t code = boost::locale::utf::utf_traits<char>::decode(next, text.end());
        if (*start == quote) {
            result += {'\\', quote};
        } else if (const std::string_view escape = shortEscape(code); !escape.empty()) {
            result += escape;
        } else if (isVisible(code)) {
            result.append(start, next);
        } else {
            for (const char byte : std::string_view(start, next)) {
                result += fmt::format("\\{:03o}", static_cast<std::uint8_t>(byte));
            }
        }
    }
    return result + quote;
}

std::string spellIdentifier(std::string_view name) {
    return isPlainWord(name) ? std::string(name) : quote(name, '\'');
}

std::string spellDottedName(std::string_view name) {
    for (std::size_t start = 0; start <= name.size();) {
        const std::size_t end = std::min(name.find('.', start), name.size());
        if (!isPlainWord(name.substr(start, end - start))) {
            return quote(name, '\'');
        }
        start = end + 1;
    }
    return std::string(name);
}

std::string spellOwnName(const Class& type) {
    const bool hasDot = type.name.contains('.');
    if (type.nameSpace.empty() && (type.enclosing || !hasDot)) {
        return spellIdentifier(type.name);
    }
    if (hasDot || type.enclosing) {
        return spellDottedName(type.nameSpace) + '.' + spellIdentifier(type.name);
    }
    return spellDottedName(type.nameSpace + '.' + type.name);
}

std::string spellFlags(Keywords table, std::uint32_t flags, std::string_view fallback) {
    std::string words;
    std::uint32_t rest = flags;
    for (const Keyword& keyword : table) {
        if (keyword.value != 0 && (rest & keyword.mask) == keyword.value) {
            words.append(keyword.phrase) += ' ';
            rest &= ~keyword.mask;
        }
    }
    return rest == 0 ? words : fmt::format("{}(0x{:X}) ", fallback, flags);
}

std::string spellBytes(std::span<const std::uint8_t> bytes) {
    return fmt::format("({:02X})", fmt::join(bytes, " "));
}

std::string spellString(std::u16string_view text) {
    const auto isText = [](char16_t unit) { return isVisible(unit) || !shortEscape(unit).empty(); };
    if (!std::ranges::all_of(text, isText)) {
        return "bytearray " + spellBytes(bytesOf(text));
    }
    return quote(boost::locale::conv::utf_to_utf<char>(text.data(), text.data() + text.size()),
                 '"');
}

std::string spellFloat32(std::uint32_t bits) { return spellFloat<float>(bits); }

std::string spellFloat64(std::uint64_t bits) { return spellFloat<double>(bits); }

std::string spellInitializer(const std::optional<Constant>& constant) {
    if (!constant) {
        return {};
    }
    if (constant->kind == TypeKind::String) {
        return " = " + spellString(stringFrom(constant->value));
    }
    if (scalarSize(constant->kind) == 0) {
        return " = nullref";
    }
    return fmt::format(" = {}({})", phraseFor(keywords::primitives, indexOf(constant->kind)),
                       spellScalar(constant->kind, scalarFrom(constant->value)));
}

} // namespace jitquake::il::text
