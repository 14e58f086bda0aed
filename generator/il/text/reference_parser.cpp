// The grammar of references to members.
#include "generator/il/text/reference_parser.h"

#include <algorithm>

namespace jitquake::il::text {
namespace {

MethodRef lookUp(Parsing& in, const MethodName& method, const Signature& signature) {
    const auto owner = in.module.types[method.owner].classId();
    return {.method = in.symbols.method(owner, method.name, signature, method.place),
            .owner = method.owner};
}

TypeId parseOwner(Parsing& in) {
    const TypeId owner = in.types.ownerType();
    in.cursor.expect("::");
    return owner;
}

} // namespace

MethodName parseMethodName(Parsing& in, ClassId implicitOwner) {
    const std::string_view next = in.cursor.following().text;
    const bool hasOwner = next != "(" && next != "<";
    MethodName method{.owner = hasOwner ? parseOwner(in) : in.module.types.named(implicitOwner)};
    method.place = in.cursor.position();
    method.name = in.cursor.name("a method name");
    return method;
}

MethodRefId referTo(Parsing& in, const MethodName& method, const Signature& signature) {
    // This copies a signature that the text does not repeat.
    in.symbols.reserveData(signature.parameters.size() * sizeof(TypeId));
    return in.module.methodRefs.intern(lookUp(in, method, signature));
}

MethodRefId parseMethodRef(Parsing& in, Unsaid unsaid) {
    Cursor& cursor = in.cursor;
    Signature signature{.convention = in.types.convention()};
    signature.result = in.types.type();
    const MethodName name = parseMethodName(in, unsaid.owner);
    if (unsaid.isInstance || name.name == ".ctor") {
        signature.convention |= convention::hasThis;
    }
    std::vector<TypeId> typeArguments;
    if (cursor.accept("<")) {
        const auto arity = cursor.acceptIndex<std::uint16_t>();
        if (arity) {
            cursor.expect(">");
        } else {
            cursor.listUpTo(">", [&] { typeArguments.push_back(in.types.type()); });
        }
        signature.genericArity = arity ? *arity : static_cast<std::uint32_t>(typeArguments.size());
    }
    const std::vector<TypeId> types = in.types.parameterTypes();
    const auto sentinel = std::ranges::find_if(
        types, [&](TypeId each) { return in.module.types[each].kind == TypeKind::Sentinel; });
    signature.parameters.assign(types.begin(), sentinel);
    MethodRef reference = lookUp(in, name, signature);
    reference.typeArguments = std::move(typeArguments);
    reference.variableArguments.assign(sentinel == types.end() ? sentinel : sentinel + 1,
                                       types.end());
    return in.module.methodRefs.intern(std::move(reference));
}

FieldRefId parseFieldRef(Parsing& in) {
    Cursor& cursor = in.cursor;
    const TypeId type = in.types.type();
    const std::string_view next = cursor.following().text;
    const bool hasOwner = !cursor.at(Lexeme::Name) || cursor.at("class") ||
                          cursor.at("valuetype") || cursor.at("value") || cursor.at("native") ||
                          next == "::" || next == "/" || next == "<";
    const std::size_t place = cursor.position();
    const TypeId owner = hasOwner ? parseOwner(in) : in.module.types.named(globalClass);
    const auto ownerClass = in.module.types[owner].classId();
    if (!ownerClass) {
        cursor.failAt(place, "only a class has fields");
    }
    const FieldId field = in.symbols.field(*ownerClass, cursor.name("a field name"), type, place);
    return in.module.fieldRefs.intern({field, owner});
}

Instruction parseToken(Parsing& in) {
    Instruction instruction(Op::Ldtoken);
    if (in.cursor.accept("field")) {
        instruction.token = TokenKind::Field;
        instruction.operand = indexOf(parseFieldRef(in));
    } else if (in.cursor.at("method") && !in.types.atFunctionPointer()) {
        in.cursor.advance();
        instruction.token = TokenKind::Method;
        instruction.operand = indexOf(parseMethodRef(in));
    } else {
        instruction.operand = indexOf(in.types.typeSpec());
    }
    return instruction;
}

} // namespace jitquake::il::text
