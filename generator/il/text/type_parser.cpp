// The grammar of types.
#include "generator/il/text/type_parser.h"

#include "generator/il/image/primitives.h"
#include "generator/il/text/limits.h"
#include "generator/il/text/marshalling_parser.h"
#include "generator/il/text/scalars.h"

#include <algorithm>

namespace jitquake::il::text {
namespace {

constexpr std::int64_t largestBound = largestCompressed / 2;

} // namespace

/// Suffixes deepen a type without any recursion here, but not so for those who walk it later.
TypeId TypeParser::make(Type type) {
    depths_.resize(module_.types.size() + 1);
    std::size_t depth = 0;
    for (const TypeId part : type.parts) {
        depth = std::max<std::size_t>(depth, depths_[indexOf(part)] + 1);
    }
    cursor_.checkDepth(depth + 1);
    const TypeId id = module_.types.intern(std::move(type));
    depths_[indexOf(id)] = static_cast<std::uint16_t>(depth);
    return id;
}

ClassId TypeParser::classPath(std::optional<ScopeId> scope) {
    std::optional<ClassId> id;
    std::size_t depth = 0;
    do {
        cursor_.checkDepth(++depth);
        const std::size_t place = cursor_.position();
        id = symbols_.classIn(scope, id, cursor_.dottedName("a class name"), place);
    } while (cursor_.accept("/"));
    return *id;
}

ClassId TypeParser::className() {
    if (cursor_.accept(".this")) {
        return currentClass;
    }
    if (!cursor_.accept("[")) {
        return classPath(std::nullopt);
    }
    const bool isModule = cursor_.accept(".module");
    const auto scope = symbols_.scope(cursor_.name("an assembly or module name"), isModule);
    cursor_.expect("]");
    if (cursor_.at("::")) {
        return symbols_.classIn(scope, std::nullopt, {std::string(globalClassName)},
                                cursor_.position());
    }
    return classPath(scope);
}

TypeId TypeParser::markedClass(Category category) {
    const ClassId id = className();
    const TypeId named = module_.types.named(id);
    if (symbols_.isSystemClass(named, "Object")) {
        return objectType;
    }
    if (symbols_.isSystemClass(named, "String")) {
        return stringType;
    }
    // People put `class` before any operand, and nobody `valuetype` before a class.
    Category& known = module_.classes[id].category;
    known = std::max(known, category);
    if (category == Category::Unknown) {
        symbols_.needCategory(id);
    }
    return named;
}

TypeId TypeParser::variable() {
    const bool isOfMethod = cursor_.accept("!");
    Type type{.kind = isOfMethod ? TypeKind::MethodVariable : TypeKind::ClassVariable};
    if (cursor_.at(Lexeme::Number)) {
        type.index = cursor_.integer<std::uint16_t>();
        return make(type);
    }
    const std::size_t place = cursor_.position();
    const std::string name = cursor_.name("a generic parameter");
    const GenericNames& names = isOfMethod ? methodNames : classNames;
    if (const auto found = names.find(name); found != names.end()) {
        type.index = found->second;
    } else if (isSkimming_) {
        skippedName_ = true;
    } else {
        cursor_.failAt(place, std::string(isOfMethod ? "this method" : "this class") +
                                  " has no generic parameter " + cited(name));
    }
    return make(type);
}

std::uint8_t TypeParser::convention() {
    return static_cast<std::uint8_t>(cursor_.flags(keywords::conventions, 0, "callconv"));
}

std::vector<TypeId> TypeParser::parameterTypes() {
    std::vector<TypeId> types;
    bool hasSentinel = false;
    cursor_.expect("(");
    cursor_.listUpTo(")", [&] {
        if (!hasSentinel && cursor_.accept("...")) {
            hasSentinel = true;
            types.push_back(make({.kind = TypeKind::Sentinel}));
            if (cursor_.at(",") || cursor_.at(")")) {
                return;
            }
        }
        cursor_.flags(keywords::parameterFlags);
        types.push_back(type());
        parseMarshalling(cursor_);
        if (cursor_.at(Lexeme::Name)) {
            cursor_.name("a parameter name");
        }
    });
    return types;
}

TypeId TypeParser::functionPointer(bool hasStar) {
    Type pointer{.kind = TypeKind::FunctionPointer, .index = convention()};
    cursor_.nested([&] {
        const TypeId result = withSuffixes(head(), hasStar);
        if (hasStar) {
            cursor_.expect("*");
        }
        pointer.parts = parameterTypes();
        pointer.parts.insert(pointer.parts.begin(), result);
    });
    return make(std::move(pointer));
}

TypeId TypeParser::callSite() { return functionPointer(false); }

bool TypeParser::atFunctionPointer() {
    const Token start = cursor_.token();
    cursor_.expect("method");
    convention();
    withSuffixes(head(), true);
    const bool isPointer = cursor_.at("*");
    cursor_.rewind(start);
    return isPointer;
}

std::optional<TypeId> TypeParser::acceptHead() {
    if (cursor_.accept("class")) {
        return markedClass(Category::Reference);
    }
    if (cursor_.accept("valuetype") || cursor_.accept("value class")) {
        return markedClass(Category::Value);
    }
    if (cursor_.accept("!")) {
        return variable();
    }
    if (const Keyword* keyword = cursor_.acceptKeyword(keywords::primitives)) {
        return TypeId{keyword->value};
    }
    return cursor_.accept("method") ? std::optional(functionPointer(true)) : std::nullopt;
}

TypeId TypeParser::head() {
    if (cursor_.at("[")) {
        return markedClass(Category::Unknown);
    }
    const auto found = acceptHead();
    if (!found) {
        cursor_.failExpecting("a type (a class name needs 'class' or 'valuetype' before it)");
    }
    return *found;
}

/// A bracket after a type may also open the `[assembly]` of what follows.
bool TypeParser::atBounds() const {
    return cursor_.at("[") && cursor_.following().kind != Lexeme::Name;
}

TypeId TypeParser::array(TypeId element) {
    cursor_.expect("[");
    if (cursor_.accept("]")) {
        return make({.kind = TypeKind::Vector, .parts = {element}});
    }
    Type type{.kind = TypeKind::Array, .parts = {element}};
    ArrayShape& shape = type.shape;
    cursor_.listUpTo("]", [&] {
        if (++type.index > image::maxArrayRank) {
            cursor_.fail("an array can have at most " + std::to_string(image::maxArrayRank) +
                         " dimensions");
        }
        if (cursor_.accept("...") || !cursor_.at(Lexeme::Number)) {
            return;
        }
        const bool isSize = cursor_.following().text != "...";
        const std::int64_t lower = isSize ? 0 : cursor_.integer(-largestBound - 1, largestBound);
        shape.lowerBounds.resize(type.index);
        shape.lowerBounds.back() = static_cast<std::int32_t>(lower);
        cursor_.accept("...");
        if (cursor_.at(Lexeme::Number)) {
            shape.sizes.resize(type.index);
            shape.sizes.back() = static_cast<std::uint32_t>(
                isSize ? cursor_.integer(0, largestCompressed)
                       : cursor_.integer(lower - 1, lower - 1 + largestCompressed) - lower + 1);
        }
    });
    return make(std::move(type));
}

TypeId TypeParser::instance(TypeId generic) {
    Type result{.kind = TypeKind::Instance, .index = module_.types[generic].index};
    cursor_.expect("<");
    cursor_.nested([&] {
        do {
            result.parts.push_back(type());
        } while (cursor_.accept(","));
    });
    cursor_.expect(">");
    return make(std::move(result));
}

TypeId TypeParser::modified(TypeId inner) {
    Type result{.kind =
                    cursor_.at("modreq") ? TypeKind::RequiredModifier : TypeKind::OptionalModifier};
    cursor_.advance();
    cursor_.expect("(");
    cursor_.nested([&] { result.parts = {inner, typeSpec()}; });
    cursor_.expect(")");
    return make(std::move(result));
}

/// The star in `method void *(int32)` is no part of the result.
TypeId TypeParser::withSuffixes(TypeId inner, bool isPointerResult) {
    for (;;) {
        if (cursor_.at("<") && module_.types[inner].kind == TypeKind::Named) {
            inner = instance(inner);
        } else if (atBounds()) {
            inner = array(inner);
        } else if (cursor_.at("modreq") || cursor_.at("modopt")) {
            inner = modified(inner);
        } else if (cursor_.accept("&")) {
            inner = make({.kind = TypeKind::ByRef, .parts = {inner}});
        } else if (cursor_.accept("pinned")) {
            inner = make({.kind = TypeKind::Pinned, .parts = {inner}});
        } else if (cursor_.at("*") && !(isPointerResult && cursor_.following().text == "(")) {
            cursor_.advance();
            inner = make({.kind = TypeKind::Pointer, .parts = {inner}});
        } else {
            return inner;
        }
    }
}

TypeId TypeParser::typeSpec() {
    const auto found = acceptHead();
    if (found) {
        return withSuffixes(*found, false);
    }
    const ClassId id = className();
    const TypeId named = module_.types.named(id);
    const TypeId whole = withSuffixes(named, false);
    if (whole != named) {
        symbols_.needCategory(id);
    }
    return whole;
}

TypeId TypeParser::ownerType() {
    const TypeId owner = typeSpec();
    const image::Primitive* found = image::findPrimitive(module_.types[owner].kind);
    return found == nullptr ? owner : module_.types.named(symbols_.systemClass(found->className));
}

std::vector<GenericParameter> TypeParser::genericParameters() {
    std::vector<GenericParameter> parameters;
    if (!cursor_.accept("<")) {
        return parameters;
    }
    cursor_.listUpTo(">", [&] {
        GenericParameter& parameter = parameters.emplace_back();
        parameter.flags = static_cast<std::uint16_t>(cursor_.flags(keywords::genericFlags));
        if (cursor_.accept("(")) {
            cursor_.listUpTo(")", [&] { parameter.constraints.push_back({typeSpec()}); });
        }
        // ILSpy puts the variance after the constraints.
        parameter.flags =
            static_cast<std::uint16_t>(cursor_.flags(keywords::genericFlags, parameter.flags));
        parameter.name = cursor_.name("the name of a generic parameter");
    });
    return parameters;
}

} // namespace jitquake::il::text
