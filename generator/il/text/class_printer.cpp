// Class, field, method, property and event declarations. Words for default flags are left out.
#include "generator/il/text/class_printer.h"

#include "generator/il/image/nesting.h"
#include "generator/il/text/body_printer.h"
#include "generator/il/text/security_flag.h"
#include "generator/il/text/spelling.h"

#include <map>

namespace jitquake::il::text {
namespace {

std::string spellParameterFlags(const Parameter& parameter) {
    const std::uint32_t flags =
        parameter.flags & ~(implied::parameterHasConstant | implied::parameterHasMarshalling);
    const std::string words = spellFlags(keywords::parameterFlags, flags);
    // The number in brackets is one less than the flags.
    return words.starts_with("flags") ? fmt::format("[{}] ", flags - 1) : words;
}

class ClassPrinter {
  public:
    explicit ClassPrinter(Printing& out)
        : out_(out), module_(out.module), references_(out.references), lines_(out.lines),
          nested_(module_.classes.size()) {}

    void print() {
        std::vector<ClassId> outermost;
        for (const ClassId id : module_.definitions) {
            const auto enclosing = module_.classes[id].enclosing;
            (enclosing ? nested_[indexOf(*enclosing)] : outermost).push_back(id);
        }
        for (const ClassId id : outermost) {
            printClass(id, 1);
        }
    }

  private:
    std::string classHead(const Class& type) {
        const std::uint32_t flags =
            type.flags & ~bitIf(impliesSecurityFlag(module_, type), implied::classHasSecurity);
        std::string head = ".class " + spellFlags(keywords::classFlags, flags) +
                           spellOwnName(type) +
                           spellGenericParameters(out_, type.genericParameters);
        if (type.base) {
            head += " extends " + references_.classType(*type.base);
        }
        if (!type.interfaces.empty()) {
            head += " implements " + spellList(type.interfaces, [&](const AttributedType& each) {
                        return references_.typeSpec(each.type);
                    });
        }
        return head;
    }

    void printClass(ClassId id, std::size_t depth) {
        image::checkNesting(depth);
        const Class& type = module_.classes[id];
        lines_.gap();
        if (id == globalClass && type.attributes.empty() && nested_[indexOf(id)].empty() &&
            type.properties.empty() && type.events.empty() && !type.base && type.flags == 0) {
            printMembers(id);
            return;
        }
        lines_.open(classHead(type));
        printAnnotations(type);
        printMembers(id);
        for (const ClassId inner : nested_[indexOf(id)]) {
            printClass(inner, depth + 1);
        }
        lines_.close();
    }

    void printAnnotations(const Class& type) {
        if (type.layout) {
            lines_.add(".pack ", std::to_string(type.layout->packing));
            lines_.add(".size ", std::to_string(type.layout->size));
        }
        printAttributes(out_, type.attributes);
        printSecurity(out_, type.security);
        printGenericAttributes(out_, type.genericParameters);
        lines_.asExtension([&] {
            for (const auto& [implemented, attributes] : type.interfaces) {
                if (!attributes.empty()) {
                    lines_.add(".interfaceimpl type ", references_.typeSpec(implemented));
                    printAttributes(out_, attributes);
                }
            }
        });
    }

    void printMembers(ClassId id) {
        const Class& type = module_.classes[id];
        for (const FieldId field : type.fields) {
            printField(field);
        }
        std::map<MethodId, std::vector<Override>> overrides;
        for (const Override& each : type.overrides) {
            overrides[module_.methodRefs[each.implementation].method].push_back(each);
        }
        for (const MethodId method : type.methods) {
            printMethod(method, std::exchange(overrides[method], {}));
        }
        // What is left is implemented by the methods of other classes.
        for (const Override& each : type.overrides) {
            if (!overrides[module_.methodRefs[each.implementation].method].empty()) {
                lines_.add(".override method ", reference(each.declaration), " with method ",
                           reference(each.implementation));
            }
        }
        for (const Property& property : type.properties) {
            printProperty(property);
        }
        for (const Event& event : type.events) {
            lines_.open(".event ", spellFlags(keywords::propertyFlags, event.flags),
                        event.type ? references_.typeSpec(*event.type) + ' ' : "",
                        spellDottedName(event.name));
            printAccessorBlock(event.attributes, event.accessors);
        }
    }

    std::string reference(MethodRefId id) { return references_.method(module_.methodRefs[id]); }

    void printField(FieldId id) {
        const Field& field = module_.fields[id];
        const std::uint32_t flags =
            field.flags &
            ~(implied::fieldHasData | implied::fieldHasMarshalling | implied::fieldHasConstant);
        const std::string marshalling = spellMarshalling(field.marshalling);
        const std::string dataLabel = field.data ? fmt::format("D_{}", dataCount_++) : "";
        lines_.add(".field ", field.offset ? fmt::format("[{}] ", *field.offset) : "",
                   spellFlags(keywords::fieldFlags, flags),
                   marshalling.empty() ? "" : marshalling.substr(1) + ' ',
                   references_.type(field.type), " ", references_.memberName(id),
                   field.data ? " at " : "", dataLabel, spellInitializer(field.constant));
        printAttributes(out_, field.attributes);
        if (field.data) {
            printBytes(lines_, ".data " + dataLabel + " = bytearray ", *field.data);
        }
    }

    std::string spellImport(const NativeImport& import) {
        references_.mention(import.library);
        std::string words = ' ' + spellFlags(keywords::importFlags, import.flags);
        words.pop_back();
        return fmt::format("pinvokeimpl({} as {}{}) ",
                           quote(module_.scopes[import.library].identity.name, '"'),
                           quote(import.entryPoint, '"'), words);
    }

    std::string methodHead(MethodId id) {
        const Method& method = module_.methods[id];
        const Signature& signature = method.signature;
        const Parameter plain;
        std::vector<const Parameter*> rows(signature.parameters.size() + 1, &plain);
        for (const Parameter& parameter : method.parameters) {
            if (parameter.position < rows.size()) {
                rows[parameter.position] = &parameter;
            }
        }
        std::size_t position = 0;
        const auto spellParameter = [&](TypeId type) {
            const Parameter& row = *rows[position];
            const bool isNamed = position++ != 0 && !row.name.empty();
            return spellParameterFlags(row) + references_.type(type) +
                   spellMarshalling(row.marshalling) +
                   (isNamed ? ' ' + spellIdentifier(row.name) : "");
        };
        const std::uint32_t flags =
            method.flags &
            ~(bitIf(method.import.has_value(), implied::methodHasImport) |
              bitIf(impliesSecurityFlag(module_, method), implied::methodHasSecurity));
        std::string head = ".method " + spellFlags(keywords::methodFlags, flags);
        head += method.import ? spellImport(*method.import) : "";
        head += spellConvention(signature.convention) + spellParameter(signature.result);
        head += ' ' + references_.memberName(id);
        head += spellGenericParameters(out_, method.genericParameters);
        head += '(' + spellList(signature.parameters, spellParameter) + ") ";
        head += spellFlags(keywords::implFlags, method.implFlags);
        head.pop_back();
        return head;
    }

    void printMethod(MethodId id, const std::vector<Override>& overrides) {
        const Method& method = module_.methods[id];
        lines_.gap();
        lines_.open(methodHead(id));
        if (module_.entryPoint == id) {
            lines_.add(".entrypoint");
        }
        printAttributes(out_, method.attributes);
        printSecurity(out_, method.security);
        printGenericAttributes(out_, method.genericParameters);
        for (const Parameter& parameter : method.parameters) {
            if (parameter.constant || !parameter.attributes.empty()) {
                lines_.add(fmt::format(".param [{}]", parameter.position),
                           spellInitializer(parameter.constant));
                printAttributes(out_, parameter.attributes);
            }
        }
        for (const Override& each : overrides) {
            lines_.add(".override method ", reference(each.declaration));
        }
        if (method.body) {
            printBody(module_, method, references_, lines_);
        }
        lines_.close();
    }

    void printProperty(const Property& property) {
        const Signature& signature = property.signature;
        lines_.open(
            ".property ",
            spellFlags(keywords::propertyFlags, property.flags & ~implied::propertyHasConstant),
            spellConvention(signature.convention & ~convention::kindMask),
            references_.type(signature.result), " ", spellDottedName(property.name),
            references_.parameters(signature.parameters), spellInitializer(property.constant));
        printAccessorBlock(property.attributes, property.accessors);
    }

    void printAccessorBlock(const Attributes& attributes, const std::vector<Accessor>& accessors) {
        printAttributes(out_, attributes);
        for (const auto& [semantics, method] : accessors) {
            const std::string_view directive = phraseFor(keywords::accessors, semantics);
            lines_.add(directive.empty() ? ".other" : directive, " ",
                       references_.definition(method));
        }
        lines_.close();
    }

    Printing& out_;
    const Module& module_;
    ReferencePrinter& references_;
    Lines& lines_;
    std::vector<std::vector<ClassId>> nested_;
    std::size_t dataCount_ = 0;
};

} // namespace

void printClasses(Printing& out) { ClassPrinter(out).print(); }

} // namespace jitquake::il::text
