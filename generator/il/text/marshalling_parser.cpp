// The grammar of native types, and their encoding (ECMA-335 II.23.4).
#include "generator/il/text/marshalling_parser.h"

#include "generator/il/text/native_types.h"
#include "generator/il/text/scalars.h"

namespace jitquake::il::text {
namespace {

std::uint32_t parseCount(Cursor& cursor) {
    return static_cast<std::uint32_t>(cursor.integer(0, largestCompressed));
}

Bytes parseCustom(Cursor& cursor) {
    // The GUID and the native type's name come first, and may be left out.
    std::vector<std::string> strings;
    cursor.listUpTo(")", [&] { strings.push_back(cursor.string()); });
    if (strings.size() == 2) {
        strings.insert(strings.begin(), 2, "");
    }
    Bytes bytes{native_type::custom};
    for (const std::string& each : strings) {
        appendCounted(bytes, each);
    }
    return bytes;
}

Bytes parseFixed(Cursor& cursor, std::uint8_t code) {
    Bytes bytes{code};
    cursor.expect("[");
    image::putCompressed(bytes, parseCount(cursor));
    cursor.expect("]");
    if (const Keyword* element = cursor.acceptKeyword(keywords::nativeTypes)) {
        image::putCompressed(bytes, element->value);
    }
    return bytes;
}

Bytes parseElement(Cursor& cursor) {
    if (cursor.accept("custom(")) {
        return parseCustom(cursor);
    }
    if (cursor.accept("fixed sysstring")) {
        return parseFixed(cursor, native_type::fixedString);
    }
    if (cursor.accept("fixed array")) {
        return parseFixed(cursor, native_type::fixedArray);
    }
    const Keyword* keyword = cursor.acceptKeyword(keywords::nativeTypes);
    if (keyword == nullptr) {
        return {native_type::unspecified};
    }
    Bytes bytes{static_cast<std::uint8_t>(keyword->value)};
    if (cursor.accept("(iidparam =")) {
        image::putCompressed(bytes, parseCount(cursor));
        cursor.expect(")");
    } else if (keyword->value == native_type::safeArray) {
        const Keyword* element = cursor.acceptKeyword(keywords::variantTypes);
        if (element != nullptr || cursor.at(",")) {
            image::putCompressed(bytes, element != nullptr ? element->value : 0);
        }
        if (cursor.accept(",")) {
            appendCounted(bytes, cursor.string());
        }
    }
    return bytes;
}

/// After `[`: a size, `+` and the parameter that adds to it, both or neither.
void parseArraySize(Cursor& cursor, Bytes& bytes) {
    const auto size = cursor.at(Lexeme::Number) ? std::optional(parseCount(cursor)) : std::nullopt;
    const bool hasParameter = cursor.accept("+");
    if (size || hasParameter) {
        image::putCompressed(bytes, hasParameter ? parseCount(cursor) : 0);
    }
    if (size) {
        image::putCompressed(bytes, *size);
        image::putCompressed(bytes, hasParameter ? 1 : 0);
    }
    cursor.expect("]");
}

} // namespace

Bytes parseMarshalling(Cursor& cursor) {
    if (!cursor.accept("marshal(")) {
        return {};
    }
    Bytes bytes = cursor.at("{") ? cursor.bytes("{", "}") : parseElement(cursor);
    if (cursor.accept("[")) {
        bytes.insert(bytes.begin(), native_type::array);
        parseArraySize(cursor, bytes);
    }
    cursor.expect(")");
    return bytes;
}

} // namespace jitquake::il::text
