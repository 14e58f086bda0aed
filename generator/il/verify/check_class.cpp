// Checks a class's header and its lists of members.
#include "generator/il/verify/declarations.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace jitquake::il::verification {
namespace {

auto identity(const Field& field) { return std::tie(field.name, field.type); }

auto identity(const Method& method) {
    const Signature& signature = method.signature;
    return std::tie(method.name, signature.convention, signature.genericArity, signature.result,
                    signature.parameters);
}

class ClassChecker {
  public:
    ClassChecker(Context& context, ClassId id)
        : context_(context), types_(context.types), report_(context.report), id_(id),
          class_(context.module.classes[id]),
          isInterface_(hasFlag(class_, class_flag::isInterface)) {}

    std::vector<MethodId> run() {
        checkNesting();
        context_.use(class_.attributes);
        checkSecurity(context_, class_.security);
        checkGenericParameters(context_, class_.genericParameters, isInterface_ || isDelegate());
        checkBase();
        checkInterfaces();
        for (const FieldId field : checkList(class_.fields, context_.module.fields)) {
            checkField(context_.module.fields[field]);
        }
        for (const Property& property : class_.properties) {
            context_.use(context_.references.of(property.signature));
            checkAccessors(property);
        }
        for (const Event& event : class_.events) {
            if (event.type) {
                context_.use(*event.type);
            }
            checkAccessors(event);
        }
        return checkList(class_.methods, context_.module.methods);
    }

  private:
    bool isDelegate() {
        return class_.base &&
               types_.systemName(types_.canonical(*class_.base)) == "MulticastDelegate";
    }

    void checkNesting() {
        if (class_.enclosing) {
            context_.use(context_.references.of(*class_.enclosing));
        }
        if (class_.enclosing.has_value() != ((class_.flags & accessMask) > class_flag::isPublic)) {
            report_.add(Rule::Flags, "a nested class, and no other, has a nested visibility");
        }
    }

    void checkBase() {
        if (class_.base && !context_.use(*class_.base)) {
            return;
        }
        if (const std::string_view objection = findObjectionToBase(); !objection.empty()) {
            report_.add(Rule::Inheritance, objection);
        }
    }

    std::string_view findObjectionToBase() {
        const TypeId self = types_.selfType(id_);
        if (isInterface_ || id_ == globalClass || self == objectType) {
            if (isInterface_ && !hasFlag(class_, class_flag::isAbstract)) {
                return "an interface must be abstract";
            }
            return class_.base ? "it cannot have a base" : "";
        }
        if (!class_.base) {
            return "a class needs a base";
        }
        const TypeId base = types_.canonical(*class_.base);
        const Class* definition = types_.definitionOf(base);
        if ((base != objectType && !types_[base].classId()) ||
            !mayBeReference(types_.kindOf(base)) ||
            (definition != nullptr &&
             hasFlag(*definition, class_flag::isSealed | class_flag::isInterface))) {
            return "the base is sealed, or is no class";
        }
        const std::string_view baseName = types_.systemName(base);
        const bool isValueType =
            baseName == "Enum" || (baseName == "ValueType" && types_.systemName(self) != "Enum");
        if (class_.category != (isValueType ? Category::Value : Category::Reference)) {
            return "the category does not follow from the base";
        }
        if (isValueType && !hasFlag(class_, class_flag::isSealed)) {
            return "a value type must be sealed";
        }
        if (baseName == "Enum" && (types_.underlying(self) == self || !class_.methods.empty())) {
            return "an enum has no methods and one instance field, an integer";
        }
        return {};
    }

    void checkInterfaces() {
        for (const AttributedType& implemented : class_.interfaces) {
            context_.use(implemented.attributes);
            if (!context_.use(implemented.type)) {
                continue;
            }
            const TypeId type = types_.canonical(implemented.type);
            const Class* definition = types_.definitionOf(type);
            if (definition != nullptr ? !hasFlag(*definition, class_flag::isInterface)
                                      : !types_.isExternalClass(type)) {
                report_.add(Rule::Inheritance,
                            fmt::format("{} is no interface", types_.describe(type)));
            }
        }
    }

    /// Returns the members that are this class's own definitions.
    template <class Id, class Member>
    std::vector<Id> checkList(const std::vector<Id>& ids, const Pool<Id, Member>& pool) {
        std::vector<Id> own;
        own.reserve(ids.size());
        for (const Id id : ids) {
            if (!holds(pool, id)) {
                report_.add(Rule::Malformed, "a listed member does not exist");
            } else if (pool[id].owner != id_ || pool[id].isReference) {
                report_.add(Rule::WrongOwner, fmt::format("{} is not its own", pool[id].name));
            } else {
                own.push_back(id);
            }
        }
        std::vector<Id> sorted = own;
        std::ranges::sort(sorted, [&](Id left, Id right) {
            const auto order = identity(pool[left]) <=> identity(pool[right]);
            return std::is_neq(order) ? std::is_lt(order) : left < right;
        });
        for (std::size_t index = 1; index < sorted.size(); ++index) {
            const Member& first = pool[sorted[index - 1]];
            const Member& second = pool[sorted[index]];
            // Members without an access are compiler-controlled, and may share a signature.
            if (&first == &second || (identity(first) == identity(second) &&
                                      hasFlag(first, accessMask) && hasFlag(second, accessMask))) {
                report_.add(Rule::Duplicate, fmt::format("two members are {}", first.name));
            }
        }
        return own;
    }

    void checkField(const Field& field) {
        context_.useAsStorage(field.type);
        context_.use(field.attributes);
        const bool isStatic = hasFlag(field, field_flag::isStatic);
        if (!isStatic && (isInterface_ || id_ == globalClass || hasFlag(field, literalField))) {
            report_.add(Rule::Flags, fmt::format("{} must be static", field.name));
        }
        if (types_.isStackOnly(types_.canonical(field.type)) &&
            (isStatic || !types_.isStackOnly(types_.selfType(id_)))) {
            report_.add(Rule::InvalidType,
                        fmt::format("{} belongs in a byref-like value", field.name));
        }
    }

    template <class PropertyOrEvent> void checkAccessors(const PropertyOrEvent& member) {
        context_.use(member.attributes);
        for (const Accessor& accessor : member.accessors) {
            context_.use(context_.references.of(accessor.method));
        }
    }

    Context& context_;
    TypeSystem& types_;
    Report& report_;
    ClassId id_;
    const Class& class_;
    bool isInterface_;
};

} // namespace

std::vector<MethodId> checkClass(Context& context, ClassId id) {
    return ClassChecker(context, id).run();
}

} // namespace jitquake::il::verification
