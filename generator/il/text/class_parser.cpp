// Classes, fields, properties and events.
#include "generator/il/text/class_parser.h"

#include "generator/il/text/annotation_parser.h"
#include "generator/il/text/marshalling_parser.h"
#include "generator/il/text/method_parser.h"
#include "generator/il/text/reference_parser.h"
#include "generator/il/text/security_flag.h"
#include "generator/il/text/value_parser.h"

#include <memory>

namespace jitquake::il::text {
namespace {

constexpr std::uint32_t visibilityMask = 0x7;
constexpr std::uint32_t nestedPublic = 0x2;
constexpr std::uint32_t nestedPrivate = 0x3;

void parseField(Parsing& in, ClassId owner) {
    Cursor& cursor = in.cursor;
    Field field{.offset = cursor.acceptIndex<std::uint32_t>()};
    std::uint32_t flags = cursor.flags(keywords::fieldFlags);
    field.marshalling = parseMarshalling(cursor);
    flags = cursor.flags(keywords::fieldFlags, flags);
    field.type = in.types.type();
    const std::size_t place = cursor.position();
    field.name = cursor.name("a field name");
    const auto label =
        cursor.accept("at") ? std::optional(cursor.name("a data label")) : std::nullopt;
    field.constant = parseInitializer(cursor);
    field.attributes = parseAttributes(in);
    field.flags =
        static_cast<std::uint16_t>(flags | bitIf(owner == globalClass, field_flag::isStatic) |
                                   bitIf(label.has_value(), implied::fieldHasData) |
                                   bitIf(field.constant.has_value(), implied::fieldHasConstant) |
                                   bitIf(!field.marshalling.empty(), implied::fieldHasMarshalling));
    const FieldId id = in.symbols.defineField(owner, std::move(field), place);
    if (label) {
        in.symbols.placeOnData(id, *label, place);
    }
}

void parseAccessorBlock(Parsing& in, Attributes& attributes, std::vector<Accessor>& accessors) {
    in.cursor.block([&] {
        if (in.cursor.at(".custom")) {
            append(attributes, parseAttributes(in));
            return;
        }
        const Keyword* role = in.cursor.acceptKeyword(keywords::accessors);
        if (role == nullptr) {
            in.cursor.failExpecting("an accessor such as .get or .addon");
        }
        const MethodRefId accessor = parseMethodRef(in, {.owner = in.types.currentClass});
        accessors.push_back(
            {static_cast<std::uint16_t>(role->value), in.module.methodRefs[accessor].method});
    });
}

void parseProperty(Parsing& in, ClassId owner) {
    Property property;
    property.flags = static_cast<std::uint16_t>(in.cursor.flags(keywords::propertyFlags));
    property.signature.convention = in.types.convention();
    property.signature.result = in.types.type();
    property.name = in.cursor.name("a property name");
    property.signature.parameters = in.types.parameterTypes();
    property.constant = parseInitializer(in.cursor);
    property.flags |= bitIf(property.constant.has_value(), implied::propertyHasConstant);
    parseAccessorBlock(in, property.attributes, property.accessors);
    in.module.classes[owner].properties.push_back(std::move(property));
}

void parseEvent(Parsing& in, ClassId owner) {
    Event event;
    event.flags = static_cast<std::uint16_t>(in.cursor.flags(keywords::propertyFlags));
    if (in.cursor.following().text != "{") {
        event.type = in.types.typeSpec();
    }
    event.name = in.cursor.name("an event name");
    parseAccessorBlock(in, event.attributes, event.accessors);
    in.module.classes[owner].events.push_back(std::move(event));
}

void parseOverride(Parsing& in, ClassId owner) {
    Override result;
    if (in.cursor.accept("method")) {
        result.declaration = parseMethodRef(in);
        in.cursor.expect("with method");
        result.implementation = parseMethodRef(in);
    } else {
        const MethodName declared = parseMethodName(in);
        in.cursor.expect("with");
        result.implementation = parseMethodRef(in);
        const MethodId implementation = in.module.methodRefs[result.implementation].method;
        result.declaration =
            referTo(in, declared, Signature(in.module.methods[implementation].signature));
    }
    in.module.classes[owner].overrides.push_back(result);
}

/// A class may be declared in several parts, as disassemblers do to fix the order of classes.
class ClassParser {
  public:
    ClassParser(Parsing& in, std::optional<ClassId> enclosing)
        : in_(in), cursor_(in.cursor), enclosing_(enclosing) {}

    void parse(const std::string& nameSpace) {
        parseFlags();
        parseName(nameSpace);
        const ClassId outerClass = std::exchange(in_.types.currentClass, id_);
        GenericNames outerNames = std::exchange(in_.types.classNames, {});
        in_.types.declare(in_.types.classNames, [&] {
            parseRelations();
            return part_.genericParameters;
        });
        cursor_.block([&] { parseMember(); });
        in_.types.classNames = std::move(outerNames);
        in_.types.currentClass = outerClass;
        store();
    }

  private:
    void parseFlags() {
        for (;;) {
            part_.flags = cursor_.flags(keywords::classFlags, part_.flags);
            if (!cursor_.at("value") && !cursor_.at("enum")) {
                break;
            }
            defaultBase_ = cursor_.at("enum") || defaultBase_ == "Enum" ? "Enum" : "ValueType";
            part_.flags |= class_flag::isSealed;
            cursor_.advance();
        }
        if (const std::uint32_t visibility = part_.flags & visibilityMask;
            enclosing_ && visibility <= class_flag::isPublic) {
            part_.flags &= ~visibilityMask;
            part_.flags |= visibility == class_flag::isPublic ? nestedPublic : nestedPrivate;
        }
    }

    void parseName(const std::string& nameSpace) {
        const std::size_t place = cursor_.position();
        DottedName name = cursor_.dottedName("a class name");
        if (!nameSpace.empty()) {
            name = {nameSpace + '.' + name.text};
        }
        id_ = in_.symbols.classIn(std::nullopt, enclosing_, name, place);
        in_.symbols.defineClass(id_);
    }

    void parseRelations() {
        part_.genericParameters = in_.types.genericParameters();
        part_.interfaces.clear();
        if (cursor_.accept("extends")) {
            part_.base = in_.types.ownerType();
        }
        if (cursor_.accept("implements")) {
            do {
                part_.interfaces.push_back({in_.types.typeSpec()});
            } while (cursor_.accept(","));
        }
    }

    ClassLayout& layout() {
        auto& layout = in_.module.classes[id_].layout;
        return layout ? *layout : layout.emplace();
    }

    void parseMember() {
        if (cursor_.accept(".class")) {
            parseClass(in_, "", id_);
        } else if (cursor_.accept(".property")) {
            parseProperty(in_, id_);
        } else if (cursor_.accept(".event")) {
            parseEvent(in_, id_);
        } else if (cursor_.accept(".pack")) {
            layout().packing = cursor_.integer<std::uint16_t>();
        } else if (cursor_.accept(".size")) {
            layout().size = cursor_.integer<std::uint32_t>();
        } else if (cursor_.accept(".interfaceimpl type")) {
            parseAttributedType(in_, part_.interfaces);
        } else if (!acceptMember(in_, id_) &&
                   !acceptAnnotation(in_, part_.attributes, part_.security) &&
                   !acceptGenericAttributes(in_, in_.types.classNames, part_.genericParameters)) {
            cursor_.failExpecting("a member such as .method or .field");
        }
    }

    void store() {
        const bool isRoot = id_ == globalClass || (part_.flags & class_flag::isInterface) != 0 ||
                            in_.symbols.isSystemClass(in_.module.types.named(id_), "Object");
        if (!part_.base && !in_.module.classes[id_].base && !isRoot) {
            part_.base = in_.module.types.named(in_.symbols.systemClass(defaultBase_));
        }
        Class& whole = in_.module.classes[id_];
        whole.flags |=
            part_.flags | bitIf(impliesSecurityFlag(in_.module, part_), implied::classHasSecurity);
        whole.base = part_.base ? part_.base : whole.base;
        if (!part_.genericParameters.empty()) {
            whole.genericParameters = std::move(part_.genericParameters);
        }
        if (!part_.interfaces.empty()) {
            whole.interfaces = std::move(part_.interfaces);
        }
        append(whole.attributes, std::move(part_.attributes));
        append(whole.security, std::move(part_.security));
    }

    Parsing& in_;
    Cursor& cursor_;
    std::optional<ClassId> enclosing_;
    ClassId id_{};
    Class part_;
    std::string_view defaultBase_ = "Object";
};

} // namespace

void parseClass(Parsing& in, const std::string& nameSpace, std::optional<ClassId> enclosing) {
    // On the heap, since classes nest.
    std::make_unique<ClassParser>(in, enclosing)->parse(nameSpace);
}

bool acceptMember(Parsing& in, ClassId owner) {
    if (in.cursor.accept(".method")) {
        parseMethod(in, owner);
    } else if (in.cursor.accept(".field")) {
        parseField(in, owner);
    } else if (in.cursor.accept(".data")) {
        parseData(in);
    } else if (in.cursor.accept(".override")) {
        parseOverride(in, owner);
    } else {
        return false;
    }
    return true;
}

} // namespace jitquake::il::text
