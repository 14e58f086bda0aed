// The grammar of values. Attribute arguments are encoded as in ECMA-335 II.23.3.
#include "generator/il/text/value_parser.h"

#include "generator/il/text/scalars.h"

#include <algorithm>

namespace jitquake::il::text {
namespace {

constexpr std::uint8_t typeTag = 0x50;
constexpr std::uint8_t boxedTag = 0x51;
constexpr std::uint8_t fieldTag = 0x53;
constexpr std::uint8_t propertyTag = 0x54;
constexpr std::uint8_t enumTag = 0x55;
constexpr std::uint8_t vectorTag = indexOf(TypeKind::Vector);
constexpr std::uint8_t nullString = 0xFF;

TypeKind parseScalarKind(Cursor& cursor) {
    const Token start = cursor.token();
    const Keyword* keyword = cursor.acceptKeyword(keywords::primitives);
    if (keyword == nullptr || scalarSize(static_cast<TypeKind>(keyword->value)) == 0) {
        cursor.rewind(start);
        cursor.failExpecting("a value such as int32(1)");
    }
    return static_cast<TypeKind>(keyword->value);
}

/// Disassemblers give a float's bits in hex, and a whole float as a plain decimal.
void parseScalar(Cursor& cursor, TypeKind kind, Bytes& bytes) {
    const std::size_t size = scalarSize(kind);
    const bool isFloat = kind == TypeKind::Float32 || kind == TypeKind::Float64;
    if (kind == TypeKind::Bool && (cursor.at("true") || cursor.at("false"))) {
        bytes.push_back(cursor.at("true") ? 1 : 0);
        cursor.advance();
    } else if (isFloat && !cursor.token().text.starts_with("0x")) {
        appendScalar(bytes, parseFloatOperand(cursor, size), size);
    } else {
        appendScalar(bytes, cursor.bits(size), size);
    }
}

Bytes parseDataItem(Parsing& in) {
    Cursor& cursor = in.cursor;
    Bytes item;
    std::size_t count = 1;
    if (cursor.accept("bytearray")) {
        item = cursor.bytes();
    } else if (cursor.accept("char *(")) {
        item = bytesOf(cursor.wideString());
        cursor.expect(")");
    } else {
        const TypeKind kind = parseScalarKind(cursor);
        if (cursor.accept("(")) {
            parseScalar(cursor, kind, item);
            cursor.expect(")");
        }
        item.resize(scalarSize(kind));
        if (cursor.accept("[")) {
            count = cursor.integer<std::uint32_t>();
            cursor.expect("]");
        }
    }
    in.symbols.reserveData(count * item.size());
    Bytes repeated(count * item.size());
    for (auto next = repeated.begin(); next != repeated.end();) {
        next = std::ranges::copy(item, next).out;
    }
    return repeated;
}

/// A class as reflection names it: `Outer+Inner, Assembly`.
void parseReflectionName(Parsing& in, Bytes& bytes) {
    Cursor& cursor = in.cursor;
    if (cursor.accept("class")) {
        appendCounted(bytes, cursor.name("a quoted type name"));
        return;
    }
    std::string assembly;
    if (cursor.accept("[")) {
        assembly = ", " + cursor.name("an assembly name");
        cursor.expect("]");
    }
    std::string path = cursor.name("a class name");
    while (cursor.accept("/")) {
        path += '+' + cursor.name("a class name");
    }
    appendCounted(bytes, path + assembly);
}

std::uint8_t parseElementTag(Cursor& cursor) {
    if (cursor.accept("type")) {
        return typeTag;
    }
    if (cursor.accept("object")) {
        return boxedTag;
    }
    return indexOf(cursor.accept("string") ? TypeKind::String : parseScalarKind(cursor));
}

void parseArgument(Parsing& in, bool isBoxed, Bytes& bytes);

void parseElement(Parsing& in, std::uint8_t tag, Bytes& bytes) {
    Cursor& cursor = in.cursor;
    if (tag == boxedTag) {
        cursor.nested([&] { parseArgument(in, true, bytes); });
    } else if (tag != typeTag && tag != indexOf(TypeKind::String)) {
        parseScalar(cursor, static_cast<TypeKind>(tag), bytes);
    } else if (cursor.accept("nullref")) {
        bytes.push_back(nullString);
    } else if (tag == typeTag) {
        parseReflectionName(in, bytes);
    } else if (cursor.token().text.starts_with('\'')) {
        appendCounted(bytes, unquote(cursor.token().text).text);
        cursor.advance();
    } else {
        appendCounted(bytes, cursor.string());
    }
}

void parseArgument(Parsing& in, bool isBoxed, Bytes& bytes) {
    Cursor& cursor = in.cursor;
    if (cursor.accept("bytearray")) {
        append(bytes, cursor.bytes());
        return;
    }
    const std::uint8_t tag = parseElementTag(cursor);
    const bool isArray = cursor.accept("[");
    if (isBoxed) {
        append(bytes, isArray ? Bytes{vectorTag, tag} : Bytes{tag});
    }
    std::int64_t count = 1;
    if (isArray) {
        count = cursor.bits(4);
        appendScalar(bytes, count, 4);
        cursor.expect("]");
    }
    cursor.expect("(");
    for (; count > 0; --count) {
        parseElement(in, tag, bytes);
    }
    cursor.expect(")");
}

/// Reads up to and past `}`, and gives the count.
std::uint32_t parseNamedArguments(Parsing& in, Bytes& bytes) {
    Cursor& cursor = in.cursor;
    std::uint32_t count = 0;
    for (; !cursor.accept("}"); ++count) {
        const bool isField = cursor.accept("field");
        if (!isField) {
            cursor.expect("property");
        }
        bytes.push_back(isField ? fieldTag : propertyTag);
        Bytes type{cursor.accept("enum") ? enumTag : parseElementTag(cursor)};
        if (type.front() == enumTag) {
            parseReflectionName(in, type);
        }
        if (cursor.accept("[]")) {
            bytes.push_back(vectorTag);
        }
        append(bytes, std::move(type));
        appendCounted(bytes, cursor.name("a member name"));
        cursor.expect("=");
        parseArgument(in, false, bytes);
    }
    return count;
}

} // namespace

std::optional<Constant> parseInitializer(Cursor& cursor) {
    if (!cursor.accept("=")) {
        return std::nullopt;
    }
    if (cursor.accept("nullref")) {
        return Constant{TypeKind::Named, Bytes(4)};
    }
    if (cursor.at(Lexeme::String) || cursor.at("bytearray")) {
        return Constant{TypeKind::String, bytesOf(cursor.wideString())};
    }
    Constant constant{parseScalarKind(cursor)};
    cursor.expect("(");
    parseScalar(cursor, constant.kind, constant.value);
    cursor.expect(")");
    return constant;
}

std::uint64_t parseFloatOperand(Cursor& cursor, std::size_t size) {
    const std::size_t place = cursor.position();
    Bytes bytes;
    if (cursor.at("(")) {
        bytes = cursor.bytes();
    } else if (cursor.at("float32") || cursor.at("float64")) {
        const std::size_t givenSize = scalarSize(parseScalarKind(cursor));
        cursor.expect("(");
        appendScalar(bytes, cursor.bits(givenSize), givenSize);
        cursor.expect(")");
    } else {
        return cursor.floatBits(size);
    }
    if (bytes.size() != size) {
        cursor.failAt(place, "this float needs " + std::to_string(size) + " bytes");
    }
    return scalarFrom(bytes);
}

void parseData(Parsing& in) {
    Cursor& cursor = in.cursor;
    cursor.accept("cil");
    const std::size_t place = cursor.position();
    std::optional<std::string> label;
    if (cursor.following().text == "=") {
        label = cursor.name("a data label");
        cursor.advance();
    }
    Bytes bytes;
    if (cursor.accept("{")) {
        cursor.listUpTo("}", [&] { append(bytes, parseDataItem(in)); });
    } else {
        bytes = parseDataItem(in);
    }
    in.symbols.defineData(label, bytes, place);
}

Bytes parseAttributeArguments(Parsing& in) {
    Cursor& cursor = in.cursor;
    Bytes bytes{1, 0};
    cursor.expect("{");
    while (!cursor.at("}") && !cursor.at("field") && !cursor.at("property")) {
        parseArgument(in, false, bytes);
    }
    Bytes named;
    appendScalar(bytes, parseNamedArguments(in, named), 2);
    append(bytes, std::move(named));
    return bytes;
}

Bytes parsePermissions(Parsing& in) {
    Bytes entries;
    std::uint32_t count = 0;
    in.cursor.expect("{");
    in.cursor.listUpTo("}", [&] {
        parseReflectionName(in, entries);
        in.cursor.expect("={");
        Bytes named;
        Bytes arguments;
        image::putCompressed(arguments, parseNamedArguments(in, named));
        append(arguments, std::move(named));
        appendCounted(entries, arguments);
        ++count;
    });
    Bytes bytes{'.'};
    image::putCompressed(bytes, count);
    append(bytes, std::move(entries));
    return bytes;
}

} // namespace jitquake::il::text
