// The grammar of `.custom`, `.permissionset` and the `.param` of generic parameters.
#include "generator/il/text/annotation_parser.h"

#include "generator/il/text/reference_parser.h"
#include "generator/il/text/scalars.h"
#include "generator/il/text/value_parser.h"

#include <algorithm>

namespace jitquake::il::text {
namespace {

/// Bounds the search for the one that an attribute is on.
constexpr std::size_t maxAttributedTypes = 4096;

void skipParentheses(Cursor& cursor) {
    std::size_t depth = 0;
    do {
        if (cursor.at(Lexeme::End)) {
            cursor.failExpecting("')'");
        }
        depth += cursor.at("(") ? 1 : 0;
        depth -= cursor.at(")") ? 1 : 0;
        cursor.advance();
    } while (depth != 0);
}

Bytes parseAttributeValue(Parsing& in) {
    if (!in.cursor.accept("=")) {
        return {};
    }
    if (in.cursor.at(Lexeme::String)) {
        const std::string text = in.cursor.string();
        return {text.begin(), text.end()};
    }
    return in.cursor.at("{") ? parseAttributeArguments(in) : in.cursor.bytes();
}

SecurityDeclaration parseSecurity(Parsing& in) {
    Cursor& cursor = in.cursor;
    SecurityDeclaration declaration;
    const Keyword* action = cursor.acceptKeyword(keywords::securityActions);
    declaration.action = action != nullptr ? action->value : cursor.integer<std::uint16_t>();
    if (cursor.accept("=")) {
        declaration.permissions = cursor.at("{") ? parsePermissions(in) : cursor.bytes();
    } else {
        declaration.permissions =
            cursor.accept("bytearray") ? cursor.bytes() : bytesOf(cursor.wideString());
    }
    if (cursor.accept("with {")) {
        declaration.attributes = parseAttributes(in);
        cursor.expect("}");
    }
    return declaration;
}

std::size_t parseGenericIndex(Cursor& cursor, const GenericNames& names, std::size_t count) {
    if (cursor.accept("[")) {
        const std::int64_t position = cursor.integer(1, static_cast<std::int64_t>(count));
        cursor.expect("]");
        return position - 1;
    }
    const auto found = names.find(unquote(cursor.token().text).text);
    if (found == names.end()) {
        cursor.failExpecting("the name of a generic parameter");
    }
    cursor.advance();
    return found->second;
}

} // namespace

Attributes parseAttributes(Parsing& in) {
    Attributes attributes;
    while (in.cursor.accept(".custom")) {
        // Disassemblers name an owner for attributes on references, which the runtime never reads.
        const bool isOnReference = in.cursor.at("(");
        if (isOnReference) {
            skipParentheses(in.cursor);
        }
        CustomAttribute attribute{parseMethodRef(in), parseAttributeValue(in)};
        if (!isOnReference) {
            attributes.push_back(std::move(attribute));
        }
    }
    return attributes;
}

bool acceptAnnotation(Parsing& in, Attributes& attributes,
                      std::vector<SecurityDeclaration>& security) {
    if (in.cursor.at(".custom")) {
        append(attributes, parseAttributes(in));
    } else if (in.cursor.accept(".permissionset")) {
        security.push_back(parseSecurity(in));
    } else {
        return false;
    }
    return true;
}

void parseAttributedType(Parsing& in, std::vector<AttributedType>& candidates) {
    if (candidates.size() > maxAttributedTypes) {
        in.cursor.fail("with attributes, there can be at most " +
                       std::to_string(maxAttributedTypes) + " interfaces or constraints");
    }
    const std::size_t place = in.cursor.position();
    const auto found = std::ranges::find(candidates, in.types.typeSpec(), &AttributedType::type);
    if (found == candidates.end()) {
        in.cursor.failAt(place, "the head of the declaration does not list this type");
    }
    append(found->attributes, parseAttributes(in));
}

bool acceptGenericAttributes(Parsing& in, const GenericNames& names,
                             std::vector<GenericParameter>& parameters) {
    const bool isConstraint = in.cursor.accept(".param constraint");
    if (!isConstraint && !in.cursor.accept(".param type")) {
        return false;
    }
    GenericParameter& parameter =
        parameters[parseGenericIndex(in.cursor, names, parameters.size())];
    if (isConstraint) {
        in.cursor.expect(",");
        parseAttributedType(in, parameter.constraints);
    } else {
        append(parameter.attributes, parseAttributes(in));
    }
    return true;
}

} // namespace jitquake::il::text
